import { Center, Image } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** On a chequered mid-tone, where both a white logo and a black one show. */
export function ImageTile({
  src,
  alt,
}: {
  src: string | null | undefined;
  alt: string;
}): ReactNode {
  return (
    <Center
      h="28"
      p="3"
      rounded="md"
      bgImage="repeating-conic-gradient({colors.gray.300} 0 25%, {colors.gray.400/85} 0 50%)"
      bgColor="gray.200"
      bgSize="16px 16px"
    >
      {src && <Image src={src} alt={alt} maxH="full" maxW="full" fit="contain" />}
    </Center>
  );
}
