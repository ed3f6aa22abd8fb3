import { Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { DiagnosticsScreenQuery } from '../../__generated__/DiagnosticsScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { Panel } from '../../ui/Panel';
import { AdminSettingsFrame } from '../settings/AdminSettingsFrame';
import { DiagnosticRow } from './DiagnosticRow';
import { useDiagnosticRuns } from './use-diagnostic-runs';

const query = graphql`
  query DiagnosticsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    diagnostics {
      key
      name
      isSource
      isOn
      ...DiagnosticRow_diagnostic
    }
  }
`;

export const loader = screenLoader<DiagnosticsScreenQuery>(query, () => ({}));

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<DiagnosticsScreenQuery>>();
  const { diagnostics } = usePreloadedQuery<DiagnosticsScreenQuery>(query, queryRef);
  const mayRun = useWorkspace().can('settings:update');
  const { running, run } = useDiagnosticRuns();
  const on = diagnostics?.filter(({ isOn }) => isOn) ?? [];
  const off = diagnostics?.filter(({ isOn }) => !isOn) ?? [];
  const rowsOf = (areSources: boolean): ReactNode =>
    on
      .filter(({ isSource }) => isSource === areSources)
      .map((diagnostic) => (
        <DiagnosticRow
          key={diagnostic.key}
          diagnostic={diagnostic}
          isRunning={running.includes(diagnostic.key)}
          onRun={mayRun ? () => run([diagnostic.key]) : undefined}
        />
      ));
  const runAll = mayRun && (
    <Button
      size="sm"
      colorPalette="brand"
      loading={running.length > 0}
      loadingText={`${running.length} to go`}
      onClick={() => run(on.map(({ key }) => key))}
    >
      Run all tests
    </Button>
  );
  return (
    <AdminSettingsFrame actions={runAll}>
      <Panel title="This installation" flush>
        {rowsOf(false)}
      </Panel>
      <Panel
        title="Sources"
        flush
        action={
          <AppLink to="/admin/checks/external-search" color="fg.muted" fontSize="xs">
            Turn sources on or off
          </AppLink>
        }
      >
        {rowsOf(true)}
        {off.length > 0 && (
          <Text px="5" py="3" color="fg.muted" borderTopWidth="1px">
            Turned off, and so not contacted: {off.map(({ name }) => name).join(', ')}.
          </Text>
        )}
      </Panel>
    </AdminSettingsFrame>
  );
}
