import { useToken } from '@chakra-ui/react';
import { format, parseISO } from 'date-fns';
import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';

export interface SeriesProps {
  title: string;
  tallies: readonly { label: string; count: number }[] | undefined;
  unit: 'day' | 'month';
}

export default function SeriesChart({ title, tallies = [], unit }: SeriesProps): ReactNode {
  const [grid, text, panel, fill] = useToken('colors', [
    'border',
    'fg.muted',
    'bg.panel',
    'brand.solid',
  ]);
  const axis = { axisLine: false, tickLine: false, tick: { fill: text } };
  const data = tallies.map(({ label, count }) => ({
    period: format(parseISO(label), unit === 'day' ? 'd MMM' : 'MMM yyyy'),
    count,
  }));
  return (
    <BarChart
      responsive
      width="100%"
      height="100%"
      data={data}
      margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
      title={title}
    >
      <CartesianGrid stroke={grid} vertical={false} />
      <XAxis dataKey="period" minTickGap={24} {...axis} />
      <YAxis allowDecimals={false} width="auto" {...axis} />
      <Tooltip
        cursor={{ fill: grid, fillOpacity: 0.4 }}
        separator=": "
        contentStyle={{ background: panel, borderColor: grid, borderRadius: 6 }}
        itemStyle={{ color: text }}
      />
      <Bar
        dataKey="count"
        name="Count"
        fill={fill}
        radius={[3, 3, 0, 0]}
        maxBarSize={28}
        isAnimationActive={false}
      />
    </BarChart>
  );
}
