import { levelOf, type Severity } from '../severities/severity';
import type { Ground, RiskSet, WeakRisk } from './ground';
import { MAX_STEP_RISKS, type Path, type Step } from './tables';
import type { Technique } from './techniques';
import type { Weakness } from './weaknesses';

export type Derived = Path & { anchor_uuid: string };

type Links = Pick<RiskSet, 'uuids' | 'count'>;

const NO_LINKS: Links = { uuids: [], count: 0 };

function linksTo(...risks: WeakRisk[]): Links {
  const worst = risks
    .toSorted((left, right) => left.severity - right.severity)
    .slice(0, MAX_STEP_RISKS);
  return { uuids: worst.map(({ uuid }) => uuid), count: risks.length };
}

function step(
  title: string,
  detail: string,
  techniques: Technique[],
  { uuids, count } = NO_LINKS,
): Step {
  return { title, detail, techniques, risk_uuids: uuids, risk_count: count, asset_uuid: null };
}

function having({ risks }: Ground, weakness: Weakness): WeakRisk[] {
  return risks.filter(
    (risk) => risk.weakness === weakness && (risk.asset_uuid || weakness === 'mail_look_alike'),
  );
}

/** A path that turns on one risk. Its step is the cheapest to remove, so that is the fix. */
function through(
  risk: WeakRisk,
  severity: Severity,
  path: Pick<Path, 'name' | 'description' | 'fix' | 'steps'>,
): Derived {
  const fixStep = path.steps.findIndex(({ risk_uuids: uuids }) => uuids.includes(risk.uuid));
  return {
    ...path,
    anchor_uuid: risk.uuid,
    subject: risk.subject,
    person_uuid: null,
    severity: levelOf(severity),
    fix_step: fixStep,
  };
}

function reaching(risk: WeakRisk): Step {
  return {
    ...step('Find the service', 'It answers to anyone on the internet.', ['T1595.002']),
    asset_uuid: risk.asset_uuid,
  };
}

/** By a key that is part of each vector's identity, and so never changes. */
export const RULES: Record<string, (ground: Ground) => Derived[]> = {
  'password-and-login': (ground) =>
    (ground.passwords.count > 0 ? having(ground, 'login') : []).map((login) =>
      through(login, ground.passwords.is_fresh ? 'critical' : 'high', {
        name: 'Leaked password and an exposed login',
        description:
          "Passwords of the company's people are in criminal hands, and there is a public place to try them.",
        fix: `Take the login on ${login.subject} off the internet, or require multi-factor authentication there.`,
        steps: [
          step(
            'Get a password',
            'Leaks and stealer logs are sold and shared.',
            ['T1589.001'],
            ground.passwords,
          ),
          step(
            'Try it on a public login',
            'A password that was reused, or never changed, works.',
            ['T1133'],
            linksTo(login),
          ),
          step('Work as an employee', 'The intruder has whatever that account can reach.', [
            'T1078',
          ]),
        ],
      }),
    ),

  'exploited-service': ({ risks }) =>
    risks
      .filter((risk) => risk.is_exploited && risk.asset_uuid)
      .map((flaw) =>
        through(flaw, 'critical', {
          name: 'Exploited flaw on a reachable service',
          description:
            'Attackers are known to use this flaw, and they scan the whole internet for it.',
          fix: `Update the software on ${flaw.subject}, or take it off the internet until you can.`,
          steps: [
            reaching(flaw),
            step(
              'Use a known exploit',
              "The flaw is in CISA's catalogue of exploited vulnerabilities.",
              ['T1190'],
              linksTo(flaw),
            ),
            step(
              'Gain a foothold',
              'No password and no click is needed to try. Look for signs that it has happened.',
              [],
            ),
          ],
        }),
      ),

  'spoofing-and-look-alike': (ground) =>
    having(ground, 'spoofable_mail').flatMap((policy) => {
      const lookAlikes = having(ground, 'mail_look_alike').filter(
        ({ original }) => (original ?? policy.subject) === policy.subject,
      );
      if (lookAlikes.length === 0) return [];
      return through(policy, 'high', {
        name: 'Forgeable mail and a look-alike to reply to',
        description:
          'Mail can be sent under your real domain, with the replies going to a look-alike that someone else runs.',
        fix: `Publish a DMARC policy of p=reject for ${policy.subject}.`,
        steps: [
          step(
            'Set up a look-alike',
            'It has mail servers, so it can receive answers.',
            ['T1583.001'],
            linksTo(...lookAlikes),
          ),
          step(
            'Forge your address',
            'Receivers are not told to refuse forged mail.',
            ['T1672'],
            linksTo(policy),
          ),
          step(
            'Ask for money or a login',
            'Staff, customers and suppliers see a sender whom they trust.',
            ['T1566', 'T1656'],
          ),
        ],
      });
    }),

  'dangling-name': (ground) =>
    having(ground, 'dangling_name').map((name) =>
      through(name, name.severity <= levelOf('high') ? 'high' : 'medium', {
        name: 'Dangling sub-domain',
        description:
          'One of your names points at something that no longer exists, and that someone else may be able to claim.',
        fix: `Delete the DNS record of ${name.subject}, or claim its target again.`,
        steps: [
          step(
            'Find the dangling name',
            'DNS and certificate logs show it to anyone.',
            ['T1590.002'],
            linksTo(name),
          ),
          step('Claim its target', 'Whoever holds the target serves pages under your name.', [
            'T1584.001',
          ]),
          step(
            'Phish from your domain',
            "Links to it look genuine, and it can receive your other sites' cookies.",
            ['T1566.002', 'T1539'],
          ),
        ],
      }),
    ),

  'secrets-and-database': (ground) => {
    const secrets = having(ground, 'secrets');
    return (secrets.length > 0 ? having(ground, 'database') : []).map((database) =>
      through(database, 'critical', {
        name: 'Exposed secrets and an open database',
        description:
          "Files that often hold a database's password can be downloaded, and a database accepts connections from anywhere.",
        fix: `Block ${database.subject} at the firewall for all but the machines that use it.`,
        steps: [
          step(
            'Download the secrets',
            'Repositories, environment files and backups hold passwords.',
            ['T1552.001'],
            linksTo(...secrets),
          ),
          step(
            'Sign in to the database',
            'Only that password stands in the way.',
            ['T1078'],
            linksTo(database),
          ),
          step('Take the data', 'It can be copied, changed or held to ransom.', ['T1213']),
        ],
      }),
    );
  },

  'default-login': (ground) =>
    having(ground, 'default_login').map((login) =>
      through(login, 'critical', {
        name: 'Default password on a reachable service',
        description: "A public service accepts the password that is printed in its maker's manual.",
        fix: `Change the default password on ${login.subject}.`,
        steps: [
          reaching(login),
          step(
            'Sign in with the default',
            'Lists of these are public.',
            ['T1078.001'],
            linksTo(login),
          ),
          step('Run the service', "Default accounts are usually the administrator's.", []),
        ],
      }),
    ),

  'stealer-log-and-vip': ({ infectedVips }) =>
    infectedVips.map((logs) => ({
      anchor_uuid: logs.person_uuid,
      person_uuid: logs.person_uuid,
      subject: '',
      severity: levelOf(logs.is_fresh ? 'critical' : 'high'),
      name: "Stealer log from a VIP's device",
      description:
        'Malware has taken the saved logins of someone whose word moves money and opens doors.',
      fix: 'Have the VIP clean the device, change the stolen passwords and sign out everywhere.',
      fix_step: 0,
      steps: [
        step(
          'Buy the stealer log',
          'It holds passwords, and cookies that get past a second factor.',
          ['T1555.003', 'T1539'],
          logs,
        ),
        step("Take over the VIP's accounts", 'One mailbox can reset the rest.', ['T1078']),
        step(
          'Give orders in their name',
          'Payments and access are granted to a name that nobody questions.',
          ['T1656'],
        ),
      ],
    })),
};
