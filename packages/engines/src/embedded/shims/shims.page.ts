// What jsdom and happy-dom lack of a browser. It runs in the page, before the player.
import { INSTALL, type Install } from '../bridge.ts';
import { installAnimate } from './animate.ts';
import { installCanvas } from './canvas.ts';
import { installCssAnimations } from './css/animations.ts';
import { installComputedStyle } from './css/computed.ts';
import { installSheets, sheetsChanged } from './css/sheets.ts';
import { rejected, relay, threw, watchErrorSources } from './errors.ts';
import { handlerAttributeSet, installHandlers } from './handlers.ts';
import { repairHappyDom } from './happy-dom-repairs.ts';
import { trapWhatIsLacking } from './lacking.ts';
import { installLayout, noteMutation } from './layout.ts';
import { connect } from './link.ts';
import { finish, installLoading, noteParsing, scriptAdded } from './loading.ts';
import { installMedia } from './media.ts';
import { nameSet } from './named.ts';
import { installNavigation, linkFollowed, navigated } from './navigation.ts';
import { installPlatform } from './platform.ts';
import { addressSet, installRequests } from './requests.ts';
import { installStorage } from './storage.ts';
import { installText } from './text.ts';
import { installTopLayer } from './top-layer.ts';

const install: Install = (bridge) => {
  connect(bridge);
  watchErrorSources();
  if (bridge.engine === 'happy-dom') repairHappyDom();
  installPlatform();
  installHandlers();
  installStorage();
  installLoading();
  installNavigation();
  installRequests();
  installSheets();
  installComputedStyle();
  installCssAnimations();
  installAnimate();
  installLayout();
  installCanvas();
  installMedia();
  installText();
  installTopLayer();
  return {
    relay,
    arm: trapWhatIsLacking,
    finish,
    scriptAdded,
    sheetsChanged,
    attributeSet(element, name, value) {
      noteParsing();
      noteMutation(name, value);
      if (name.startsWith('on')) handlerAttributeSet(element, name, value);
      else if (value && (name === 'name' || name === 'id')) nameSet(element, name, value);
      else if (value) addressSet(element, name, value);
    },
    linkFollowed,
    navigated,
    threw,
    rejected,
  };
};

Object.assign(window, { [INSTALL]: install });
