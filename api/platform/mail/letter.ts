import { escaped } from '../html';
import type { Message } from './queue';

/** Whose name a letter goes out under, and how it looks. */
export interface Letterhead {
  name: string;
  /** Each as `#rrggbb`: a button, the text on it, text on the page, and the rule above the card. */
  colours: { solid: string; contrast: string; text: string; accent: string };
  /** An organisation's image, which travels within the mail. */
  logoUuid?: string;
}

export const LOGO_ID = 'logo@letter';

export interface Letter {
  letterhead: Letterhead;
  subject: string;
  paragraphs: string[];
  /** The one link in it. Nothing in a paragraph becomes one. */
  action?: { label: string; url: string };
  footnote: string;
}

// Mail programs load no style sheet, and few know the reader's colour mode.
const STYLES = {
  page: 'margin:0;padding:32px 16px;background:#f4f5f7;color:#1a1d24;font:15px/1.55 system-ui,sans-serif',
  brand: 'max-width:520px;margin:0 auto 16px;font-size:18px;font-weight:700',
  card: 'max-width:464px;margin:auto;padding:28px;background:#fff;border:1px solid #e2e4e9;border-radius:8px',
  heading: 'margin:0 0 16px;font-size:20px',
  button:
    'display:inline-block;margin:8px 0;padding:10px 20px;border-radius:6px;font-weight:600;text-decoration:none',
  footnote: 'margin:20px 0 0;font-size:13px;color:#5b6070',
};

/** A name with a line break in it could otherwise pass for a paragraph of ours. */
function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** One letter as both parts of a mail. */
export function render(letter: Letter): Pick<Message, 'subject' | 'text' | 'html' | 'logoUuid'> {
  const { letterhead, subject, action, footnote } = letter;
  const { name: brand, colours, logoUuid } = letterhead;
  const mark = logoUuid
    ? `<img src="cid:${LOGO_ID}" alt="${escaped(brand)}" height="36">`
    : escaped(brand);
  const paragraphs = letter.paragraphs.map(oneLine);
  const link = action ? [`${action.label}:`, action.url] : [];
  const button = action
    ? `<a href="${escaped(action.url)}" style="${STYLES.button};background:${colours.solid};color:${colours.contrast}">${escaped(action.label)}</a>`
    : '';
  return {
    subject,
    logoUuid,
    text: [...paragraphs, ...link, footnote, oneLine(brand)].join('\n\n'),
    html: `<!doctype html>
<html lang="en"><body style="${STYLES.page}">
<div style="${STYLES.brand};color:${colours.text}">${mark}</div>
<div style="${STYLES.card};border-top:4px solid ${colours.accent}">
<h1 style="${STYLES.heading}">${escaped(subject)}</h1>
${paragraphs.map((text) => `<p>${escaped(text)}</p>`).join('\n')}
${button}
<p style="${STYLES.footnote}">${escaped(footnote)}</p>
</div></body></html>`,
  };
}
