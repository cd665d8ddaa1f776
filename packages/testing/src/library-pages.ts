// Pages that work only with their libraries, written as models write them.
import { createHash } from 'node:crypto';
import { file, fromNpm, redirect } from './cdn-server.ts';

const REACT_DOM = 'react-dom/umd/react-dom.production.min.js';
const integrityOf = (path) => `sha384-${createHash('sha384').update(fromNpm(path)).digest('base64')}`;

/** For `cdnServer`. The modules import each other in a circle, from where a redirect has led. */
export const ROUTES = {
  'esm.sh/greeting': redirect('/greeting@1.0.0/lib/index.mjs'),
  'esm.sh/greeting@1.0.0/lib/index.mjs': file('export*from"./words.mjs";export const name="moon";'),
  'esm.sh/greeting@1.0.0/lib/words.mjs': file(
    'import{name}from"/greeting@1.0.0/lib/index.mjs";export const greet=(event)=>event.isTrusted&&"Hello, "+name;',
  ),
  'fonts.googleapis.com/css2?family=Open+Sans:wght@400;700&display=swap': file(
    "@font-face { font-family: 'Open Sans'; src: url(https://fonts.gstatic.com/s/open.woff2) format('woff2'); }",
    'text/css; charset=utf-8',
  ),
  'fonts.gstatic.com/s/open.woff2': file('wOF2', 'font/woff2'),
};

export const PAGES = {
  'three.html': `<!doctype html><button>Turn</button><p id="out"></p>
<script type="importmap">{ "imports": {
  "three": "https://cdn.jsdelivr.net/npm/three@0.170.0/build/three.module.js",
  "three/addons/": "https://cdn.jsdelivr.net/npm/three@0.170.0/examples/jsm/" } }</script>
<script type="module">
  import * as THREE from 'three';
  import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
  const [scene, camera, renderer] = [new THREE.Scene(), new THREE.PerspectiveCamera(), new THREE.WebGLRenderer()];
  const cube = new THREE.Mesh(new THREE.BoxGeometry(), new THREE.MeshNormalMaterial());
  document.body.append(renderer.domElement);
  scene.add(cube);
  camera.position.z = 3;
  new OrbitControls(camera, renderer.domElement);
  document.querySelector('button').onclick = () => {
    cube.rotation.y += 1;
    renderer.render(scene, camera);
    out.textContent = renderer.info.render.triangles + ' triangles';
  };
</script>`,
  'react.html': `<!doctype html><div id="root"></div>
<script crossorigin src="https://unpkg.com/react@18/umd/react.production.min.js"></script>
<script crossorigin src="https://unpkg.com/react-dom@18/umd/react-dom.production.min.js" integrity="${integrityOf(REACT_DOM)}"></script>
<script>
  function Counter() {
    const [count, setCount] = React.useState(0);
    return React.createElement('button', { onClick: () => setCount(count + 1) }, 'Count ' + count);
  }
  ReactDOM.createRoot(root).render(React.createElement(Counter));
</script>`,
  'tailwind.html': `<!doctype html><script src="https://cdn.tailwindcss.com"></script>
<link rel="preconnect" href="https://fonts.googleapis.com">
<link rel="stylesheet" href="https://fonts.googleapis.com/css2?family=Open+Sans:wght@400;700&amp;display=swap">
<button style="font-family: 'Open Sans'" onclick="out.classList.toggle('hidden')">More</button><p id="out" class="hidden">Styled</p>`,
  'lazy.html': `<!doctype html><button>Greet</button><p id="out"></p><script>
  document.querySelector('button').onclick = (event) => {
    import('https://esm.sh/greeting').then(({ greet }) => (out.textContent = greet(event)));
    setTimeout(() => { if (!out.textContent) console.error('time went on'); }, 1000);
  };
</script>`,
};

/** It fills the window, casts shadows and never stands still. `ms` is a word of reaction games. */
export const ANIMATED_SCENE = PAGES['three.html'].replace(
  /<\/script>$/,
  `const sun = new THREE.DirectionalLight();
  sun.position.set(2, 3, 4);
  scene.add(sun);
  cube.material = new THREE.MeshStandardMaterial();
  renderer.shadowMap.enabled = sun.castShadow = cube.castShadow = cube.receiveShadow = true;
  renderer.setSize(innerWidth, innerHeight - 100);
  renderer.setAnimationLoop((ms) => {
    cube.rotation.x = ms / 1000;
    renderer.render(scene, camera);
  });
</script>`,
);
