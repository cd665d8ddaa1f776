// The three APIs that agents speak, by the last word of their paths. `messages` gives a request's conversation as
// `{ role, text }`, and `events` streams a step. Each calls the tool `bash` what the agent that speaks it does.

const textOf = (content) => (Array.isArray(content) ? content.map((part) => part.text).join('') : content);

const completions = {
  messages: (body) => body.messages.map(({ role, content }) => ({ role, text: textOf(content) })),
  events({ text, tools, finish, usage: { input, output, cached, reasoning } }, serial) {
    const calls = tools?.map((tool, index) => ({
      index,
      id: `call_${serial}_${index}`,
      type: 'function',
      function: { name: tool.name, arguments: JSON.stringify(tool.arguments) },
    }));
    const usage = {
      prompt_tokens: input,
      completion_tokens: output,
      prompt_tokens_details: cached && { cached_tokens: cached },
      completion_tokens_details: reasoning && { reasoning_tokens: reasoning },
    };
    return [
      { choices: [{ index: 0, delta: { role: 'assistant', content: text, tool_calls: calls } }] },
      { choices: [{ index: 0, delta: {}, finish_reason: finish ?? (calls ? 'tool_calls' : 'stop') }] },
      { choices: [], usage },
      { raw: '[DONE]' },
    ];
  },
};

const messages = {
  messages: (body) =>
    body.messages.map(({ role, content }) => {
      const result = Array.isArray(content) && content.find((part) => part.type === 'tool_result');
      return result ? { role: 'tool', text: textOf(result.content) } : { role, text: textOf(content) };
    }),
  events({ text, tools: [tool] = [], finish, usage: { input, output, cached = 0, reasoning } }, serial, { model }) {
    const opening = { input_tokens: input - cached, cache_read_input_tokens: cached, output_tokens: 1 };
    const [block, delta] = tool
      ? [
          { type: 'tool_use', id: `toolu_${serial}`, name: tool.name.replace(/^bash$/, 'Bash'), input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(tool.arguments) },
        ]
      : [
          { type: 'text', text: '' },
          { type: 'text_delta', text },
        ];
    const message = { id: `msg_${serial}`, type: 'message', role: 'assistant', model, content: [], usage: opening };
    const reason = finish === 'length' ? 'max_tokens' : tool ? 'tool_use' : 'end_turn';
    const usage = { output_tokens: output, output_tokens_details: { thinking_tokens: reasoning } };
    return [
      { type: 'message_start', message },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: reason }, usage },
      { type: 'message_stop' },
    ];
  },
};

const responses = {
  messages: (body) =>
    body.input.map(({ type, role, content, output }) => ({
      role: role ?? (/_output$/.test(type) ? 'tool' : /_call$/.test(type) ? 'assistant' : type),
      text: textOf(content ?? output),
    })),
  events({ text, tools: [tool] = [], finish, usage: { input, output, cached = 0, reasoning = 0 } }, serial, body) {
    const [id, given] = [`resp_${serial}`, JSON.stringify({ cmd: tool?.arguments.command })];
    // Newer models get one tool, which runs JavaScript that calls the others.
    const call = body.tools
      ? { type: 'function_call', name: 'exec_command', arguments: given }
      : { type: 'custom_tool_call', name: 'exec', input: `text((await tools.exec_command(${given})).output)` };
    const item = tool
      ? { ...call, call_id: `call_${serial}` }
      : { type: 'message', role: 'assistant', id: `msg_${serial}`, content: [{ type: 'output_text', text }] };
    const usage = {
      input_tokens: input,
      input_tokens_details: { cached_tokens: cached },
      output_tokens: output,
      output_tokens_details: { reasoning_tokens: reasoning },
      total_tokens: input + output,
    };
    return [
      { type: 'response.created', response: { id } },
      { type: 'response.output_item.done', item },
      finish === 'length'
        ? { type: 'response.incomplete', response: { id, usage, incomplete_details: { reason: 'max_output_tokens' } } }
        : { type: 'response.completed', response: { id, usage } },
    ];
  },
};

export const DIALECTS = { completions, messages, responses };
