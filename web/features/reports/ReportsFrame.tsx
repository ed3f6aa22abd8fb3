import { CalendarClock, ChartLine, Snowflake } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWorkspace } from '../../app/workspace';
import { Screen } from '../../ui/Screen';
import { TabbedScreen } from '../../ui/TabbedScreen';
import { Upsell } from '../../ui/Upsell';
import { useIsFree } from '../free-licence/use-is-free';

const BENEFITS = [
  [ChartLine, 'Something for the board', 'The score, what changed and what to fix, as a PDF.'],
  [
    Snowflake,
    'A record that holds',
    'Figures are frozen when a report is made, with your commentary.',
  ],
  [CalendarClock, 'Mailed on time', 'Daily, weekly, monthly or quarterly, in your time zone.'],
] as const;

export function ReportsFrame({
  actions,
  children,
}: {
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const { company, can, path } = useWorkspace();
  if (useIsFree())
    return (
      <Screen title="Reports">
        <Upsell
          title="Upgrade to make and schedule reports"
          hint="Every paid licence has executive, technical, supplier and VIP reports: ask your provider to upgrade."
          benefits={BENEFITS}
        />
      </Screen>
    );
  const base = company ? path('reports') : '/admin/reports';
  const tabs: [string, string][] = [['Reports', base]];
  if (company) tabs.push(['Weekly', `${base}/weeks`]);
  if (can('reports:viewSchedule')) tabs.push(['Schedules', `${base}/schedules`]);
  return (
    <TabbedScreen title="Reports" tabs={tabs} actions={actions}>
      {children}
    </TabbedScreen>
  );
}
