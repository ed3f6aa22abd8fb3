import { Box, Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { PluginAbout_plugin$key } from '../../__generated__/PluginAbout_plugin.graphql';
import { AppLink } from '../../ui/AppLink';
import { SEVERITIES, SeverityBadge } from '../../ui/badges';
import { Facts } from '../../ui/displays';
import { Panel } from '../../ui/Panel';
import { ADMIN_TABS } from '../checks/AdminChecksFrame';
import { scheduleLabel, TimeOrNever } from '../checks/labels';
import { eventsLabel } from './labels';

const fragment = graphql`
  fragment PluginAbout_plugin on Plugin {
    isActive
    sourceName
    watchedEvents
    producedEvents
    check {
      name
    }
    schedule {
      frequency
      interval
      followsCheck
    }
    statistics {
      lastRunAt
    }
    rules {
      key
      name
      severity
      description
    }
  }
`;

export function PluginAbout(props: { plugin: PluginAbout_plugin$key }): ReactNode {
  const plugin = useFragment(fragment, props.plugin);
  const { check, schedule, sourceName } = plugin;
  const rules = plugin.rules.toSorted(
    (left, right) => SEVERITIES.indexOf(left.severity) - SEVERITIES.indexOf(right.severity),
  );
  return (
    <>
      <Panel title="What it does">
        <Facts
          facts={[
            [
              'Check',
              check && (
                <AppLink to={ADMIN_TABS.Checks} color="brand.fg">
                  {check.name}
                </AppLink>
              ),
            ],
            ['Runs on', eventsLabel(plugin.watchedEvents)],
            [
              'Finds',
              eventsLabel(plugin.producedEvents) || 'More about the assets that it runs on',
            ],
            [
              'Mode',
              plugin.isActive
                ? 'Active: it needs a verified domain or an authorised range'
                : 'Passive: it does what any visitor does',
            ],
            [
              'Source',
              sourceName && (
                <AppLink to={ADMIN_TABS['External Search']} color="brand.fg">
                  {sourceName}
                </AppLink>
              ),
            ],
            [
              'Schedule',
              `${scheduleLabel(schedule.interval, schedule.frequency)}${schedule.followsCheck ? ', as its check' : ''}`,
            ],
            ['Last run', <TimeOrNever value={plugin.statistics.lastRunAt} />],
          ]}
        />
      </Panel>
      {rules.length > 0 && (
        <Panel title="Risks it can raise">
          <Stack as="ul" gap="3.5">
            {rules.map(({ key, name, severity, description }) => (
              <Grid as="li" key={key} templateColumns="6rem minmax(0, 1fr)" gap="3">
                <div>
                  <SeverityBadge severity={severity} />
                </div>
                <Box>
                  <Text fontWeight="medium">{name}</Text>
                  <Text color="fg.muted" fontSize="xs" mt="0.5" lineClamp={2} title={description}>
                    {description}
                  </Text>
                </Box>
              </Grid>
            ))}
          </Stack>
        </Panel>
      )}
    </>
  );
}
