import { useToken } from '@chakra-ui/react';
import { format, parseISO } from 'date-fns';
import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { formatDate } from '../../ui/format';
import { OUTCOMES } from './outcomes';

export default function RunsChart({ days }: { days: readonly { day: string }[] }): ReactNode {
  const [grid, text, panel] = useToken('colors', ['border', 'fg.muted', 'bg.panel']);
  const fills = useToken(
    'colors',
    OUTCOMES.map(({ palette }) => `${palette}.solid`),
  );
  const axis = { axisLine: false, tickLine: false, tick: { fill: text } };
  return (
    <BarChart
      responsive
      width="100%"
      height="100%"
      data={[...days]}
      margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
      title="Runs by day"
    >
      <CartesianGrid stroke={grid} vertical={false} />
      <XAxis
        dataKey="day"
        minTickGap={24}
        tickFormatter={(day: string) => format(parseISO(day), 'd MMM')}
        {...axis}
      />
      <YAxis allowDecimals={false} width="auto" {...axis} />
      <Tooltip
        cursor={{ fill: grid, fillOpacity: 0.4 }}
        separator=": "
        labelFormatter={(day) => (typeof day === 'string' ? formatDate(day) : day)}
        contentStyle={{ background: panel, borderColor: grid, borderRadius: 6 }}
        itemStyle={{ color: text }}
      />
      {OUTCOMES.map(({ key, label }, index) => (
        <Bar
          key={key}
          dataKey={key}
          name={label}
          stackId="runs"
          fill={fills[index]}
          maxBarSize={28}
          isAnimationActive={false}
        />
      ))}
    </BarChart>
  );
}
