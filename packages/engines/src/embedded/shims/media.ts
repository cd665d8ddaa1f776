// Sound. Nobody listens, so all of it may do nothing.
import { provide } from './define.ts';
import { inert } from './inert.ts';

const SAMPLE_RATE = 44_100;

export function installMedia(): void {
  function AudioContext(): unknown {
    return inert({
      state: 'running',
      sampleRate: SAMPLE_RATE,
      get currentTime() {
        return performance.now() / 1000;
      },
      createBuffer: (_channels: number, length: number) =>
        inert({ length, duration: length / SAMPLE_RATE, getChannelData: () => new Float32Array(length) }),
    });
  }
  const silent = ['OscillatorNode', 'GainNode', 'BiquadFilterNode', 'speechSynthesis', 'SpeechSynthesisUtterance'];
  provide(window, { AudioContext, ...Object.fromEntries(silent.map((name) => [name, inert()])) });
  provide(HTMLMediaElement.prototype, { load() {}, pause() {} });
}
