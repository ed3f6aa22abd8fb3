import { isIP } from 'node:net';
import { createTransport, type Transporter } from 'nodemailer';
import { messageOf } from '../error-codes';
import { hasFailed } from '../outbound/failure';
import type { Outbound } from '../outbound/outbound';
import type { Settings } from '../settings/settings';
import { LOGO_ID } from './letter';
import type { Message } from './queue';

const REPLY_WITHIN_MS = 20_000;

function domainOf({ publicUrl }: Settings): string {
  const host = publicUrl ? new URL(publicUrl).hostname : 'localhost';
  return isIP(host) || host.startsWith('[') ? 'localhost' : host;
}

export function senderOf(settings: Settings): string {
  return settings.mailFrom ?? `Parapet <parapet@${domainOf(settings)}>`;
}

/** The part of SMTP_URL that may be shown: no user name and no password. */
export function serverOf(smtpUrl: string): { host: string; port: number } {
  const { protocol, hostname, port } = new URL(smtpUrl);
  const usual = protocol === 'smtps:' ? 465 : 587;
  return { host: hostname.replace(/^\[|\]$/g, ''), port: Number(port || usual) };
}

/** Why a message was not sent, for the outbox. */
export function causeOf(error: unknown): string {
  const message = messageOf(error);
  return message.replace(/\p{Cc}+/gu, ' ').slice(0, 1000);
}

/** Whether trying again would get the same answer. */
export function isFinal(error: unknown): boolean {
  if (hasFailed(error, 'forbidden')) return true;
  return error instanceof Error && 'responseCode' in error && Number(error.responseCode) >= 500;
}

async function overSmtp(
  outbound: Outbound,
  smtpUrl: string,
  talk: (transport: Transporter) => Promise<unknown>,
): Promise<void> {
  const { host, port } = serverOf(smtpUrl);
  const connection = await outbound.connect(host, port, { chosenBy: 'operator' });
  try {
    await talk(
      createTransport({
        url: smtpUrl,
        // Given a socket, nodemailer looks nothing up and opens none of its own.
        getSocket: (_options, provide) => provide(null, { connection }),
        greetingTimeout: REPLY_WITHIN_MS,
        socketTimeout: REPLY_WITHIN_MS,
      }),
    );
  } finally {
    connection.destroy();
  }
}

/** The greeting, TLS and the login, and no message. */
export function greetOverSmtp(outbound: Outbound, smtpUrl: string): Promise<void> {
  return overSmtp(outbound, smtpUrl, (transport) => transport.verify());
}

export async function sendOverSmtp(
  outbound: Outbound,
  settings: Settings & { smtpUrl: string },
  {
    uuid,
    to,
    replyTo,
    subject,
    text,
    html,
    logo,
    attachment,
  }: Message & { uuid: string; logo?: Buffer | null },
): Promise<void> {
  await overSmtp(outbound, settings.smtpUrl, (transport) =>
    transport.sendMail({
      from: senderOf(settings),
      to: { name: '', address: to },
      replyTo: replyTo && { name: '', address: replyTo },
      subject,
      text,
      html,
      attachments: [
        ...(logo ? [{ filename: 'logo.png', content: logo, cid: LOGO_ID }] : []),
        ...(attachment ? [{ filename: attachment.name, content: attachment.content }] : []),
      ],
      // The same on every attempt, so that a mailbox can drop a second copy.
      messageId: `<${uuid}@${domainOf(settings)}>`,
      headers: replyTo ? {} : { 'Auto-Submitted': 'auto-generated' },
    }),
  );
}
