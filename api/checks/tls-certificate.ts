import type { Check } from './engine/check';
import { tunedNumber, type NumberTunable } from './engine/tunables';
import { absent } from './engine/verdicts';
import { absentIfClosed, isBareAddress, isTlsEndpoint, portOf } from './ports/endpoints';
import { EXPIRED, EXPIRING, UNTRUSTED, WEAK_KEY, WRONG_NAME } from './rules/tls';
import { certificateVerdicts } from './tls/certificate-verdicts';
import { presentedOn } from './tls/trust';
import { isServiceAlias, SERVICE_ALIAS } from './web/vendors';

const RULES = [EXPIRED, EXPIRING, WRONG_NAME, UNTRUSTED, WEAK_KEY];

const WARNING_DAYS: NumberTunable = {
  key: 'warning_days',
  type: 'number',
  label: 'Warning (days)',
  hint: 'How long before a certificate expires it is reported, within the last quarter of its life.',
  default: 14,
  min: 1,
  max: 90,
};

export const tlsCertificate: Check = {
  key: 'tls-certificate',
  name: 'TLS certificates',
  description: 'Checks the dates, names, issuer and key of the certificate on each TLS service.',
  category: 'Risks',
  mode: 'passive',
  watches: ['web_application', 'tls_port'],
  produces: [],
  rules: RULES,
  tunables: [WARNING_DAYS],
  accepts: isTlsEndpoint,
  async run(subject, context) {
    const { outbound, settings } = context;
    if (await isServiceAlias(subject.host, context))
      return { verdicts: absent(RULES, SERVICE_ALIAS) };

    const { host } = subject;
    let socket;
    try {
      socket = await outbound.connectTls(host, portOf(subject), { verify: false });
    } catch (error) {
      return absentIfClosed(error, RULES);
    }
    const presented = presentedOn(socket);
    socket.destroy();
    if (!presented) return { gap: `${host} presented no certificate.` };
    return {
      verdicts: certificateVerdicts(presented, {
        host,
        isBareAddress: isBareAddress(subject, settings),
        extraRoots: settings.extraRoots,
        warningDays: tunedNumber(context, WARNING_DAYS),
      }),
    };
  },
};
