import { useToken } from '@chakra-ui/react';
import { eachMonthOfInterval, format, parseISO } from 'date-fns';
import type { ReactNode } from 'react';
import { CartesianGrid, Legend, Line, LineChart, Tooltip, XAxis, YAxis } from 'recharts';

const TICKS = [0, 200, 400, 600, 800, 1000];

type Series = readonly { month: string; score: number }[];

export default function MonthlyChart({
  name,
  own,
  average,
}: {
  name: string;
  own: Series;
  average: Series;
}): ReactNode {
  const [line, grid, text, panel] = useToken('colors', [
    'brand.solid',
    'border',
    'fg.muted',
    'bg.panel',
  ]);
  const months = [...own, ...average].map(({ month }) => month).sort();
  // A month in which nothing was measured is a gap.
  const data = eachMonthOfInterval({
    start: parseISO(months[0] ?? ''),
    end: parseISO(months.at(-1) ?? ''),
  }).map((date) => {
    const scoreIn = (series: Series): number | undefined =>
      series.find(({ month }) => month === format(date, 'yyyy-MM'))?.score;
    return { label: format(date, 'MMM yy'), own: scoreIn(own), average: scoreIn(average) };
  });
  const axis = { axisLine: false, tickLine: false, tick: { fill: text } };
  return (
    <LineChart
      responsive
      width="100%"
      height="100%"
      data={data}
      margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
      title="Threat score by month"
    >
      <CartesianGrid stroke={grid} vertical={false} />
      <XAxis dataKey="label" minTickGap={24} padding={{ left: 16, right: 16 }} {...axis} />
      <YAxis domain={[0, 1000]} ticks={TICKS} interval={0} width={38} {...axis} />
      <Tooltip
        cursor={{ stroke: grid }}
        separator=": "
        contentStyle={{ background: panel, borderColor: grid, borderRadius: 6 }}
        itemStyle={{ color: text }}
      />
      <Legend
        iconType="plainline"
        itemSorter={null}
        formatter={(label: string) => <span style={{ color: text }}>{label}</span>}
      />
      <Line
        name={name}
        dataKey="own"
        stroke={line}
        strokeWidth={2}
        dot={{ r: 3, fill: line }}
        isAnimationActive={false}
      />
      {average.length > 0 && (
        <Line
          name="Industry Avg."
          dataKey="average"
          stroke={text}
          strokeDasharray="5 4"
          dot={average.length === 1}
          isAnimationActive={false}
        />
      )}
    </LineChart>
  );
}
