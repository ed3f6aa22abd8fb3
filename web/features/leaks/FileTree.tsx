import { Box, chakra, HStack, Text } from '@chakra-ui/react';
import { File, Folder } from 'lucide-react';
import type { ReactNode } from 'react';

const MAX_DEPTH = 12;

/** Folders first. Each path is the names that lead to one file. */
function Branch({ paths, depth }: { paths: string[][]; depth: number }): ReactNode {
  const folders = new Map<string, string[][]>();
  const files: string[] = [];
  for (const [name = '', ...rest] of paths) {
    if (rest.length === 0 || depth === MAX_DEPTH) files.push([name, ...rest].join('/'));
    else folders.set(name, [...(folders.get(name) ?? []), rest]);
  }
  return (
    <Box
      as="ul"
      ms={depth > 0 ? '1' : '0'}
      ps={depth > 0 ? '4' : '0'}
      borderStartWidth={depth > 0 ? '1px' : '0'}
    >
      {[...folders].map(([name, inside]) => (
        <li key={`${name}/`}>
          <details open={depth < 2}>
            <chakra.summary py="1" cursor="pointer" focusVisibleRing="inside">
              <Folder size={13} style={{ display: 'inline', verticalAlign: '-2px' }} /> {name}
            </chakra.summary>
            <Branch paths={inside} depth={depth + 1} />
          </details>
        </li>
      ))}
      {files.sort().map((name, index) => (
        <HStack as="li" key={index} py="1" gap="1.5">
          <File size={13} style={{ flexShrink: 0 }} /> {name}
        </HStack>
      ))}
    </Box>
  );
}

export function FileTree({ paths }: { paths: readonly string[] }): ReactNode {
  if (paths.length === 0) return <Text color="fg.muted">No File Tree to display.</Text>;
  return (
    <Box fontFamily="mono" fontSize="xs" overflowWrap="anywhere">
      <Branch paths={paths.map((path) => path.split(/[/\\]/).filter(Boolean))} depth={0} />
    </Box>
  );
}
