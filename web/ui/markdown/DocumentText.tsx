import { Text } from '@chakra-ui/react';
import { lazy, type ReactNode } from 'react';
import { Loading } from '../states';
import type { MarkdownProps } from './Markdown';

// The shell can show terms, and should not carry the parser for that.
const Markdown = lazy(async () => ({ default: (await import('./Markdown')).Markdown }));

interface DocumentTextProps extends Pick<MarkdownProps, 'headings'> {
  document: { readonly content: string; readonly isMarkdown: boolean };
}

export function DocumentText({ document, headings }: DocumentTextProps): ReactNode {
  if (!document.isMarkdown)
    return (
      <Text whiteSpace="pre-wrap" overflowWrap="anywhere">
        {document.content}
      </Text>
    );
  return (
    <Loading>
      <Markdown text={document.content} headings={headings} />
    </Loading>
  );
}
