import { Box, Grid, Heading, Stack, Text } from '@chakra-ui/react';
import { useDeferredValue, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { TextAreaField } from '../fields';
import { Markdown } from './Markdown';

const HINT =
  'Markdown: ## heading, **bold**, - list, [link](https://…) and tables. HTML stays text, and an image becomes a link.';

/** The source beside what its readers will see. */
export function MarkdownField({ name, label }: { name: string; label: string }): ReactNode {
  const text = useDeferredValue(useWatch<Record<string, string>>({ name }));
  return (
    <Grid
      templateColumns="repeat(2, minmax(0, 1fr))"
      gap="4"
      css={{ '& textarea': { h: 'sm', fontFamily: 'mono', fontSize: 'xs', lineHeight: 'tall' } }}
    >
      <TextAreaField name={name} label={label} required hint={HINT} />
      <Stack gap="1.5">
        <Heading as="h2" textStyle="sm" fontWeight="medium">
          Preview
        </Heading>
        <Box
          role="document"
          aria-label="Preview"
          tabIndex={0}
          h="sm"
          p="4"
          overflowY="auto"
          bg="bg"
          borderWidth="1px"
          rounded="md"
          focusVisibleRing="inside"
        >
          {text.trim() ? (
            <Markdown text={text} />
          ) : (
            <Text color="fg.muted">Nothing to show yet.</Text>
          )}
        </Box>
      </Stack>
    </Grid>
  );
}
