import { Flex } from '@chakra-ui/react';
import { CircleCheck, CircleDashed, CircleMinus } from 'lucide-react';
import type { ReactNode } from 'react';

const MARKS = {
  open: { label: 'To do', color: 'fg.subtle', Icon: CircleDashed },
  done: { label: 'Done', color: 'low.fg', Icon: CircleCheck },
  skipped: { label: 'Not needed', color: 'fg.muted', Icon: CircleMinus },
};

export function StepMark({
  step: { isDone, isSkipped },
  size = 16,
}: {
  step: { readonly isDone: boolean; readonly isSkipped: boolean };
  size?: number;
}): ReactNode {
  const filled = isDone ? MARKS.done : MARKS.open;
  const { label, color, Icon } = isSkipped ? MARKS.skipped : filled;
  return (
    <Flex as="span" role="img" aria-label={label} title={label} color={color} flexShrink="0">
      <Icon size={size} />
    </Flex>
  );
}
