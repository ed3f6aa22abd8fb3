import { Box, Link } from '@chakra-ui/react';
import { memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { AppLink } from '../AppLink';
import { destinationOf } from './links';

// Nothing here is ever set as HTML. Tags in the source stay text, and an image is only linked to,
// so that reading a text makes no request.

const STYLES = {
  lineHeight: 'tall',
  overflowWrap: 'anywhere',
  '& > * + *, & blockquote > * + *': { mt: '3' },
  '& [data-depth]': {
    fontWeight: 'semibold',
    lineHeight: 'short',
    '&:not(:first-child)': { mt: '6' },
  },
  '& [data-depth="1"]': { fontSize: 'lg' },
  '& [data-depth="2"]': { fontSize: 'md' },
  '& ul': { listStyle: 'disc', ps: '5' },
  '& ol': { listStyle: 'decimal', ps: '5' },
  '& li + li': { mt: '1' },
  '& li::marker': { color: 'fg.muted' },
  '& .task-list-item': { listStyle: 'none' },
  '& strong': { fontWeight: 'semibold' },
  '& em': { fontStyle: 'italic' },
  '& blockquote': { ps: '4', borderStartWidth: '3px', color: 'fg.muted' },
  '& code': {
    fontFamily: 'mono',
    fontSize: 'xs',
    bg: 'bg.muted',
    px: '1',
    py: '0.5',
    rounded: 'sm',
  },
  '& pre': { p: '3', bg: 'bg.muted', rounded: 'md', whiteSpace: 'pre-wrap', '& code': { p: '0' } },
  '& :is(th, td)': { px: '3', py: '1.5', borderWidth: '1px', textAlign: 'start' },
  '& th': { bg: 'bg.subtle', fontWeight: 'semibold' },
};

const LINK = { color: 'informational.fg', textDecoration: 'underline', display: 'inline' };

function SafeLink({ href = '', children }: { href?: string; children?: ReactNode }): ReactNode {
  const destination = destinationOf(href);
  if (destination === 'screen')
    return (
      <AppLink to={href} {...LINK}>
        {children}
      </AppLink>
    );
  if (!destination) return children;
  return (
    <Link href={href} target="_blank" rel="noopener noreferrer" {...LINK}>
      {children}
    </Link>
  );
}

/** A text's own headings all rank alike for a screen reader, as authors skip levels. */
function componentsUnder(Heading: 'h3' | 'h4'): Components {
  const heading = (depth: number): Components['h1'] =>
    function TextHeading({ children }): ReactNode {
      return <Heading data-depth={depth}>{children}</Heading>;
    };
  return {
    h1: heading(1),
    h2: heading(2),
    h3: heading(3),
    h4: heading(4),
    h5: heading(5),
    h6: heading(6),
    a: SafeLink,
    img: ({ src, alt }) => <SafeLink href={src}>{alt ? `Image: ${alt}` : 'Image'}</SafeLink>,
    input: ({ checked }) => (
      <span role="img" aria-label={checked ? 'Done' : 'To do'}>
        {checked ? '☑' : '☐'}
      </span>
    ),
  };
}

const COMPONENTS = { h3: componentsUnder('h3'), h4: componentsUnder('h4') };
const PLUGINS = [remarkGfm];

export interface MarkdownProps {
  text: string;
  /** One below the heading that the text stands under. */
  headings?: keyof typeof COMPONENTS;
}

export const Markdown = memo(function Markdown({
  text,
  headings = 'h3',
}: MarkdownProps): ReactNode {
  return (
    <Box css={STYLES}>
      <ReactMarkdown remarkPlugins={PLUGINS} components={COMPONENTS[headings]}>
        {text}
      </ReactMarkdown>
    </Box>
  );
});
