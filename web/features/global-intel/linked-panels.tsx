import { Wrap } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { Facts, OutsideLink, ShortList } from '../../ui/displays';
import { titleCase } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { INTEL } from './addresses';
import { Muted } from './labels';

export function References({ links }: { links: readonly string[] }): ReactNode {
  if (links.length === 0) return null;
  return (
    <Panel title="References">
      <ShortList
        items={links.map((link) => (
          <OutsideLink key={link} href={link} />
        ))}
      />
    </Panel>
  );
}

export function ShowAll({ screen, label }: { screen: string; label: string }): ReactNode {
  const { path } = useWorkspace();
  return (
    <AppLink to={path(screen)} color="brand.fg" fontSize="xs" flexShrink="0">
      {label}
    </AppLink>
  );
}

interface NamedLinksProps {
  title: string;
  /** The screen under which each has its own. */
  screen: string;
  entries: readonly { uuid: string; name: string }[] | undefined;
}

function Links({ screen, entries = [] }: Omit<NamedLinksProps, 'title'>): ReactNode {
  const { path } = useWorkspace();
  return (
    <Wrap as="ul" gap="1.5">
      {entries.map(({ uuid, name }) => (
        <li key={uuid}>
          <AppLink
            to={path(`${screen}/${uuid}`)}
            display="block"
            px="2"
            py="0.5"
            bg="bg.subtle"
            borderWidth="1px"
            rounded="md"
          >
            {name}
          </AppLink>
        </li>
      ))}
    </Wrap>
  );
}

/** The groups or the malware that an entry is linked to. */
export function NamedLinks({ title, screen, entries }: NamedLinksProps): ReactNode {
  return (
    <Panel title={title}>
      {entries?.length ? (
        <Links screen={screen} entries={entries} />
      ) : (
        <Muted>None that the loaded feeds know of.</Muted>
      )}
    </Panel>
  );
}

/** In the order of an intrusion. Those that are not listed come last. */
const TACTICS = [
  'reconnaissance',
  'resource-development',
  'initial-access',
  'execution',
  'persistence',
  'privilege-escalation',
  'defense-evasion',
  'credential-access',
  'discovery',
  'lateral-movement',
  'collection',
  'command-and-control',
  'exfiltration',
  'impact',
];

export function tacticName(tactic: string): string {
  return titleCase(tactic.replaceAll('-', '_')).replace(' And ', ' and ');
}

export function TechniquesByTactic({
  techniques = [],
}: {
  techniques: readonly { uuid: string; name: string; tactics: readonly string[] }[] | undefined;
}): ReactNode {
  if (techniques.length === 0) return null;
  const tactics = [
    ...new Set([...TACTICS, ...techniques.flatMap((technique) => technique.tactics)]),
  ];
  const facts = tactics.map((tactic) => {
    const own = techniques.filter((technique) => technique.tactics.includes(tactic));
    return [
      tacticName(tactic),
      own.length > 0 && <Links screen={INTEL.techniques} entries={own} />,
    ] as const;
  });
  return (
    <Panel title="Techniques">
      <Facts facts={facts} />
    </Panel>
  );
}
