import { Flex, HStack, Stack, Text } from '@chakra-ui/react';
import { CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const TONES = {
  info: { palette: 'informational', Icon: Info },
  success: { palette: 'low', Icon: CircleCheck },
  warning: { palette: 'high', Icon: TriangleAlert },
};

interface NoticeProps {
  tone: keyof typeof TONES;
  title: string;
  /** What to do about it. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** Something that a person should know before going on. Unlike a toast, it stays. */
export function Notice({ tone, title, actions, children }: NoticeProps): ReactNode {
  const { palette, Icon } = TONES[tone];
  return (
    <Flex
      role="status"
      gap="3"
      p="4"
      rounded="lg"
      borderWidth="1px"
      bg={`${palette}.subtle`}
      borderColor={`${palette}.muted`}
    >
      <Flex color={`${palette}.fg`} pt="0.5">
        <Icon size={17} />
      </Flex>
      <Stack gap="1" minW="0" overflowWrap="anywhere">
        <Text fontWeight="semibold">{title}</Text>
        {children && <Text maxW="3xl">{children}</Text>}
        {actions && <HStack mt="2">{actions}</HStack>}
      </Stack>
    </Flex>
  );
}
