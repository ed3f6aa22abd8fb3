import { codeOf } from '../../../platform/error-codes';
import { greetOverSmtp, serverOf } from '../../../platform/mail/smtp';
import { hasFailed } from '../../../platform/outbound/failure';
import { hostAndPort } from '../../assets/hosts';
import { notConfigured, passed, type Probe } from '../verdict';
import { connectionRemedy } from './connection';

export const mailProbe: Probe = {
  name: 'Mail',
  method: 'Greets the mail server and logs in. It sends no message.',
  async run({ settings: { smtpUrl }, outbound }) {
    if (!smtpUrl) {
      return notConfigured(
        'No mail server is set, so mail is held in the outbox.',
        'Set SMTP_URL to an address such as smtps://mail.example.com, with a user name and password if it needs them, and restart.',
      );
    }
    await greetOverSmtp(outbound, smtpUrl);
    const { host, port } = serverOf(smtpUrl);
    return passed(`${hostAndPort(host, port)} completed the handshake. No message was sent.`);
  },
  remedyFor(error) {
    if (codeOf(error) === 'EAUTH')
      return 'Correct the user name and password in SMTP_URL, and restart. Characters such as @ and / must be percent-encoded.';
    if (hasFailed(error)) return connectionRemedy(error, 'SMTP_URL');
    return 'Check the scheme and port in SMTP_URL: smtps:// for port 465, and smtp:// for 587 or 25. The server must accept this machine, and have a valid certificate.';
  },
};
