import { useToken } from '@chakra-ui/react';
import { format, parseISO } from 'date-fns';
import type { ReactNode } from 'react';
import { Area, AreaChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { formatDate } from '../../ui/format';

const TICKS = [0, 200, 400, 600, 800, 1000];

export default function TrendChart({
  history,
}: {
  history: readonly { day: string; value: number }[];
}): ReactNode {
  const [line, grid, text, panel] = useToken('colors', [
    'brand.solid',
    'border',
    'fg.muted',
    'bg.panel',
  ]);
  const axis = { axisLine: false, tickLine: false, tick: { fill: text } };
  return (
    <AreaChart
      responsive
      width="100%"
      height="100%"
      data={[...history]}
      margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
      title="Threat score by day"
    >
      <CartesianGrid stroke={grid} vertical={false} />
      <XAxis
        dataKey="day"
        minTickGap={40}
        tickFormatter={(day: string) => format(parseISO(day), 'd MMM')}
        {...axis}
      />
      <YAxis domain={[0, 1000]} ticks={TICKS} interval={0} width={38} {...axis} />
      <Tooltip
        cursor={{ stroke: grid }}
        separator=": "
        labelFormatter={(day) => (typeof day === 'string' ? formatDate(day) : day)}
        contentStyle={{ background: panel, borderColor: grid, borderRadius: 6 }}
        itemStyle={{ color: text }}
      />
      <Area
        name="Score"
        dataKey="value"
        type="stepAfter"
        stroke={line}
        strokeWidth={2}
        fill={line}
        fillOpacity={0.12}
        isAnimationActive={false}
      />
    </AreaChart>
  );
}
