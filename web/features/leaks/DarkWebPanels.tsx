import { FormatByte, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { DarkWebPanels_risk$key } from '../../__generated__/DarkWebPanels_risk.graphql';
import { defangWithin } from '../../ui/defang';
import { Facts } from '../../ui/displays';
import { countOf, formatDate, formatNumber } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Checklist } from './Checklist';
import { Cleartext } from './Cleartext';
import { FileTree } from './FileTree';
import { HiddenSample, ResultLink } from './hidden';
import { LoginTable } from './LoginTable';
import { Verdict } from './Verdict';

const fragment = graphql`
  fragment DarkWebPanels_risk on Risk {
    id
    darkWebResult {
      url
      matched
      groupedCount
      source
      sample
      datedAt
      safety
      filing {
        name
        description
        bucket
        accessLevel
        xscore
      }
      stealerLog {
        fileName
        description
        size
        entryCount
        fileTree
      }
      logins {
        url
        login
        password
        application
      }
      cleartext {
        ...Cleartext_access
      }
      ...Checklist_result
      ...Verdict_result
    }
  }
`;

/** A stealer log or another result: what to do, what it holds, and whether it is safe to open. */
export function DarkWebPanels({ risk }: { risk: DarkWebPanels_risk$key }): ReactNode {
  const { id, darkWebResult: result } = useFragment(fragment, risk);
  if (!result) return null;
  const { url, sample, filing, logins, stealerLog: log } = result;
  const others = result.groupedCount - 1;
  const kept =
    log &&
    logins.length < log.entryCount &&
    `, of which ${formatNumber(logins.length)} concern you here`;
  const facts = [
    ['Matched', result.matched + (others > 0 ? ` (and ${countOf(others, 'other result')})` : '')],
    ['Source', result.source],
    [log ? 'Date added' : 'Date', result.datedAt && formatDate(result.datedAt.slice(0, 10))],
    ['Filename', log?.fileName],
    ['Size', log?.size && <FormatByte value={log.size} />],
    ['Entries', log && `${formatNumber(log.entryCount)}${kept || ''}`],
    // A provider often names an item by its link, which has a place of its own.
    ['Name', filing && filing.name !== url && defangWithin(filing.name)],
    ['Description', defangWithin((log ?? filing)?.description ?? '')],
    ['Bucket', filing?.bucket],
    ['Access level', filing?.accessLevel],
    ['X-Score', filing?.xscore],
  ] as const;
  return (
    // Keyed, so that what was revealed of one risk is hidden again on the next.
    <Stack gap="4" key={id}>
      <Checklist riskId={id} result={result} />
      <Panel title={log ? 'Stealer Log' : 'Search Result'}>
        <Stack gap="4">
          {url && <ResultLink url={url} isUnsafe={result.safety === 'UNSAFE'} />}
          <Facts facts={facts} />
        </Stack>
      </Panel>
      {(url || sample || !log) && <Verdict riskId={id} result={result} />}
      {sample && (
        <Panel title="Sample">
          <HiddenSample sample={sample} />
        </Panel>
      )}
      {(log || logins.length > 0) && (
        <Panel flush title="Logins" action={<Cleartext riskId={id} access={result.cleartext} />}>
          {logins.length > 0 ? (
            <LoginTable logins={logins} />
          ) : (
            <Text px="5" pb="5" color="fg.muted">
              None of its logins is for your addresses or sites.
            </Text>
          )}
        </Panel>
      )}
      {log && (
        <Panel title="File Tree">
          <FileTree paths={log.fileTree} />
        </Panel>
      )}
    </Stack>
  );
}
