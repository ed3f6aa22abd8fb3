import type { Challenge } from 'altcha-lib';
import { prove } from '../features/registration/proof-of-work';

// The script of a lead form's page, which the API writes. It loads on other people's sites, so it brings no framework.

const FAILURE = 'There was an error submitting your request. Please try again.';

interface Reply<Data> {
  data?: Data;
  message?: string;
  fields?: Record<string, string[]>;
}

async function call<Data>(url: string, body?: URLSearchParams): Promise<Reply<Data>> {
  try {
    const response = await fetch(url, { method: body ? 'POST' : 'GET', body, credentials: 'omit' });
    const reply: Reply<Data> = await response.json();
    return reply;
  } catch {
    return { message: FAILURE };
  }
}

function showRefusal(form: HTMLFormElement, { message = '', fields = {} }: Reply<unknown>): void {
  const inputs = [...form.querySelectorAll('input')];
  for (const input of inputs) {
    input.setAttribute('aria-invalid', String(input.name in fields));
    document
      .getElementById(`${input.name}-error`)
      ?.replaceChildren(fields[input.name]?.join(' ') ?? '');
  }
  const first = inputs.find(({ name }) => name in fields);
  first?.focus();
  document.getElementById('form-error')?.replaceChildren(first ? '' : message);
}

async function submit(form: HTMLFormElement): Promise<Reply<unknown>> {
  const body = new URLSearchParams();
  for (const [name, value] of new FormData(form))
    if (typeof value === 'string' && value) body.set(name, value);
  const challenge = await call<Challenge>(form.action.replace(/submissions$/, 'captcha'));
  if (!challenge.data) return challenge;
  try {
    body.set('captcha_token', await prove(challenge.data));
  } catch (error) {
    return { message: error instanceof Error ? error.message : FAILURE };
  }
  return call(form.action, body);
}

async function onSubmit(form: HTMLFormElement, button: HTMLButtonElement): Promise<void> {
  const label = button.textContent;
  showRefusal(form, {});
  button.disabled = true;
  button.textContent = 'Sending…';
  const reply = await submit(form);
  button.disabled = false;
  button.textContent = label;
  const thanks = document.getElementById('done');
  if (!reply.data || !thanks) return showRefusal(form, reply);
  form.hidden = true;
  thanks.hidden = false;
  thanks.focus();
}

const form = document.querySelector('form');
const button = document.querySelector('button');
form?.addEventListener('submit', (event) => {
  event.preventDefault();
  if (button) void onSubmit(form, button);
});
