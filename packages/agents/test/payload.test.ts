import t from 'tap';
import { capOf, lowerCap, mostTokensIn } from '../src/pi/payload.ts';

t.test("Google's and Bedrock's caps are lowered, and a request without one is left alone", async (t) => {
  const google = { config: { maxOutputTokens: 32_000 } };
  const bedrock = {
    inferenceConfig: { maxTokens: 32_000 },
    additionalModelRequestFields: { thinking: { budget_tokens: 8192 } },
  };
  const payloads = [google, bedrock, { input: [] }];
  t.same(
    payloads.map((payload) => [lowerCap(payload, 1500), capOf(payload)]),
    [
      [true, 1500],
      [true, 1500],
      [false, undefined],
    ],
  );
  t.equal(bedrock.additionalModelRequestFields.thinking.budget_tokens, 1024);
});

t.test('an image does not count by its bytes, as text does', async (t) => {
  const data = `iVBORw0KGgo${'A'.repeat(1e6)}`;
  for (const image of [data, `data:image/png;base64,${data}`, new Uint8Array(1e6)]) {
    t.equal(Math.round(mostTokensIn({ messages: [{ image }] }) / 1000), 6);
  }
  t.ok(mostTokensIn({ messages: [{ text: 'word '.repeat(200_000) }] }) > 200_000);
});
