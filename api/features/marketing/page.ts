import { escaped } from '../../platform/html';
import type { Brand } from '../organisations/branding';
import { DEFAULT_COLOUR, DEFAULT_SECONDARY, paletteOf } from '../organisations/palette';
import { themeOf } from '../organisations/schemas';
import { pathOf } from './forms';
import type { StoredForm } from './tables';

// A page of its own, not one of the app's: it loads in somebody else's site, on a telephone too.

const SURFACES = {
  light: '--page:#fff;--ink:#18181b;--muted:#55555f;--line:#8b8b95;--error:#b91c1c',
  dark: '--page:#18181c;--ink:#f4f4f5;--muted:#a8a8b3;--line:#6c6c78;--error:#fca5a5',
};

const STYLES = `*{box-sizing:border-box}[hidden]{display:none!important}
body{margin:0;background:var(--page);color:var(--ink);font:15px/1.5 system-ui,sans-serif;border-top:4px solid var(--accent)}
main{max-width:34rem;margin:auto;padding:24px;overflow-wrap:anywhere}
img{max-width:60%;max-height:40px}h1{margin:12px 0 4px;font-size:22px;line-height:1.25}
p{margin:0;color:var(--muted)}.seller{color:var(--text);font-weight:700}
form{display:grid;grid-template-columns:repeat(auto-fit,minmax(13rem,1fr));gap:14px;margin-top:20px}
label{font-size:14px;font-weight:600}small{color:var(--muted);font-weight:400}
input:not([type=checkbox]){display:block;width:100%;margin-top:4px;padding:9px 10px;font:16px system-ui,sans-serif;color:inherit;background:none;border:1px solid var(--line);border-radius:6px}
:focus-visible{outline:2px solid var(--text);outline-offset:1px}[aria-invalid=true]{border-color:var(--error)!important}
.wide{grid-column:1/-1}.consent{display:flex;gap:10px;align-items:start;font-weight:400;color:var(--muted)}
.consent input{flex:none;width:18px;height:18px;margin:2px 0;accent-color:var(--solid)}
.error{color:var(--error);font-size:13px}.error:empty{display:none}
button{padding:11px;font:inherit;font-weight:600;color:var(--contrast);background:var(--solid);border:0;border-radius:6px;cursor:pointer}
button:disabled{cursor:progress}#done{margin-top:20px;color:var(--ink);font-size:17px;outline:0}`;

const FIELDS = [
  ['first_name', 'First name', 'autocomplete="given-name"'],
  ['last_name', 'Last name', 'autocomplete="family-name"'],
  ['email', 'Work email', 'type="email" autocomplete="email"'],
  ['telephone', 'Telephone', 'type="tel" autocomplete="tel" placeholder="+44…"'],
  ['company_name', 'Company', 'autocomplete="organization"'],
  ['domain', 'Website or domain', 'inputmode="url" placeholder="example.com"'],
] as const;

function inputsOf(form: StoredForm): string[] {
  const modes: Partial<Record<string, string>> = form.fields;
  return FIELDS.flatMap(([name, label, attributes]) => {
    const mode = modes[name] ?? 'required';
    if (mode === 'hidden') return [];
    return `<div><label>${label}${mode === 'optional' ? ' <small>(optional)</small>' : ''}
<input name="${name}" maxlength="255" ${attributes} aria-describedby="${name}-error"${mode === 'required' ? ' required' : ''}></label>
<p class="error" id="${name}-error"></p></div>`;
  });
}

function pageOf(title: string, variables: string, body: string): string {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="robots" content="noindex"><link rel="icon" href="data:,"><title>${escaped(title)}</title>
<style>:root{${variables}}${STYLES}</style></head><body><main>${body}</main></body></html>`;
}

export const CLOSED_PAGE = pageOf(
  'Form closed',
  SURFACES.light,
  '<h1>This form is closed</h1><p>It takes no requests at the moment.</p>',
);

export function formPage(form: StoredForm, brand: Brand): string {
  const { heading, introduction, mode, ...branding } = form.branding;
  const primary = brand.primary_brand_colour ?? DEFAULT_COLOUR;
  const { solid, contrast, text } = paletteOf(primary)[mode];
  const accent = paletteOf(brand.secondary_brand_colour ?? DEFAULT_SECONDARY)[mode].solid;
  const logo = themeOf(brand)[`logo_${mode}`];
  const mark = logo
    ? `<img src="${logo}" alt="${escaped(brand.name)}">`
    : `<p class="seller">${escaped(brand.name)}</p>`;
  return pageOf(
    heading || brand.name,
    `color-scheme:${mode};${SURFACES[mode]};--solid:${solid};--contrast:${contrast};--text:${text};--accent:${accent}`,
    `${branding.shows_logo ? mark : ''}${heading && `<h1>${escaped(heading)}</h1>`}<p>${escaped(introduction)}</p>
<form method="post" action="${pathOf(form)}/submissions">${inputsOf(form).join('\n')}
<div class="wide"><label class="consent"><input type="checkbox" name="consent" value="true" required aria-describedby="consent-error">
<span>${escaped(form.consent_text)}</span></label><p class="error" id="consent-error"></p></div>
<p class="error wide" id="form-error" role="alert"></p>
<noscript class="wide">This form needs JavaScript, to tell people from robots.</noscript>
<button class="wide">${escaped(branding.button_label)}</button></form>
<p id="done" role="status" tabindex="-1" hidden>${escaped(branding.thank_you)}</p>
<script type="module" src="/embed/lead-form.js"></script>`,
  );
}

/** Only the form's own sites may put it in a frame. */
export function policyFor(origins: readonly string[]): string {
  return `default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self' data:; style-src 'unsafe-inline'; form-action 'none'; base-uri 'none'; frame-ancestors ${["'self'", ...origins].join(' ')}`;
}
