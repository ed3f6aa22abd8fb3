import { Badge, Box, Button, Flex, Grid, HStack, Link, Stack, Text } from '@chakra-ui/react';
import { Check, Copy, ExternalLink } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import { formatDateTime, formatRelative } from './format';
import { IconAction } from './IconAction';
import { toastError } from './toasts';

// Read-only displays of users' and scanners' text. None of them ever interprets it as markup.

const LONG_TEXT = 320;
const LONG_VALUE = 200;
const SHORT_LIST = 5;

export function NoResults(): ReactNode {
  return <Text color="fg.muted">[No Results]</Text>;
}

export function Time({ value }: { value: string }): ReactNode {
  return (
    <time dateTime={value} title={formatDateTime(value)} style={{ whiteSpace: 'nowrap' }}>
      {formatRelative(value)}
    </time>
  );
}

export function TextToggle({
  onClick,
  children,
}: {
  onClick: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Button
      variant="plain"
      color="brand.fg"
      h="auto"
      minW="0"
      p="0"
      fontSize="inherit"
      verticalAlign="baseline"
      alignSelf="start"
      onClick={onClick}
    >
      {children}
    </Button>
  );
}

export function LongText({ text, cutAt = LONG_TEXT }: { text: string; cutAt?: number }): ReactNode {
  const [isExpanded, setExpanded] = useState(false);
  if (!text) return <NoResults />;
  const isLong = text.length > cutAt;
  return (
    <Text whiteSpace="pre-wrap" overflowWrap="anywhere" lineHeight="tall">
      {isLong && !isExpanded ? `${text.slice(0, cutAt).trimEnd()}… ` : `${text} `}
      {isLong && (
        <TextToggle onClick={() => setExpanded(!isExpanded)}>
          {isExpanded ? 'Less' : 'More...'}
        </TextToggle>
      )}
    </Text>
  );
}

/** One of a risk's labelled values, which is cut sooner than prose. */
export function LongValue({ text }: { text: string }): ReactNode {
  return <LongText text={text} cutAt={LONG_VALUE} />;
}

export function TagBadges({ tags }: { tags: readonly { readonly name: string }[] }): ReactNode {
  const [isExpanded, setExpanded] = useState(false);
  return (
    <Flex gap="1" wrap="wrap">
      {(isExpanded ? tags : tags.slice(0, SHORT_LIST)).map(({ name }, index) => (
        <Badge key={index} variant="surface" maxW="full" title={name}>
          <Box as="span" truncate>
            {name}
          </Box>
        </Badge>
      ))}
      {tags.length > SHORT_LIST && (
        <TextToggle onClick={() => setExpanded(!isExpanded)}>
          {isExpanded ? 'Less' : 'More'}
        </TextToggle>
      )}
    </Flex>
  );
}

export function ShortList({ items }: { items: readonly ReactNode[] }): ReactNode {
  const [isExpanded, setExpanded] = useState(false);
  if (items.length === 0) return <NoResults />;
  return (
    <Stack gap="1.5">
      <Stack as="ul" gap="1.5" overflowWrap="anywhere">
        {(isExpanded ? items : items.slice(0, SHORT_LIST)).map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </Stack>
      {items.length > SHORT_LIST && (
        <TextToggle onClick={() => setExpanded(!isExpanded)}>
          {isExpanded ? 'Hide' : `Show all ${items.length}`}
        </TextToggle>
      )}
    </Stack>
  );
}

/** A link to another site. Anything but http and https stays text. */
export function OutsideLink({ href }: { href: string }): ReactNode {
  if (!/^https?:\/\//i.test(href)) return href;
  return (
    <Link
      href={href}
      target="_blank"
      rel="noopener noreferrer"
      color="informational.fg"
      display="inline"
    >
      {href} <ExternalLink size={12} style={{ display: 'inline', verticalAlign: 'baseline' }} />
    </Link>
  );
}

export function CopyButton({
  label,
  text,
  icon,
}: {
  label: string;
  text: () => string;
  icon?: ReactNode;
}): ReactNode {
  const [isCopied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      setCopied(true);
      setTimeout(() => setCopied(false), 1000);
    } catch {
      toastError('This browser did not allow copying', text().slice(0, 500));
    }
  };
  return (
    <Box position="relative" flexShrink="0">
      <IconAction label={label} onClick={() => void copy()}>
        {isCopied ? <Check /> : (icon ?? <Copy />)}
      </IconAction>
      <Box role="status" position="absolute" right="0" bottom="100%" zIndex="tooltip">
        {isCopied && (
          <Text px="2" py="1" rounded="sm" fontSize="xs" bg="bg.inverted" color="fg.inverted">
            Copied!
          </Text>
        )}
      </Box>
    </Box>
  );
}

export function CodeBlock({ label, code }: { label: string; code: string }): ReactNode {
  return (
    <Flex bg="bg" borderWidth="1px" rounded="md" align="start" minW="0">
      <Box
        as="pre"
        flex="1"
        p="3"
        maxH="80"
        overflow="auto"
        fontFamily="mono"
        fontSize="xs"
        whiteSpace="pre-wrap"
        overflowWrap="anywhere"
        tabIndex={0}
        focusVisibleRing="inside"
      >
        {code}
      </Box>
      <CopyButton label={`Copy ${label}`} text={() => code} />
    </Flex>
  );
}

export function Secret({ label, value }: { label: string; value: string }): ReactNode {
  const [isRevealed, setRevealed] = useState(false);
  return (
    <HStack>
      <Text fontFamily="mono">{isRevealed ? value : '••••••••••••'}</Text>
      <Box flexShrink="0">
        <TextToggle onClick={() => setRevealed(!isRevealed)}>
          {isRevealed ? 'Hide' : 'Reveal'}
        </TextToggle>
      </Box>
      <CopyButton label={`Copy ${label}`} text={() => value} />
    </HStack>
  );
}

/** Labelled values. Those that are absent are left out. */
export function Facts({
  facts,
}: {
  facts: readonly (readonly [label: string, value: ReactNode])[];
}): ReactNode {
  const present = facts.filter(
    ([, value]) => value !== null && value !== undefined && value !== false && value !== '',
  );
  if (present.length === 0) return <NoResults />;
  return (
    <Grid
      as="dl"
      templateColumns="fit-content(45%) minmax(0, 1fr)"
      columnGap="6"
      rowGap="2.5"
      alignItems="baseline"
    >
      {present.map(([label, value], index) => (
        <Fragment key={index}>
          <Box as="dt" color="fg.muted">
            {label}
          </Box>
          <Box as="dd" overflowWrap="anywhere">
            {value}
          </Box>
        </Fragment>
      ))}
    </Grid>
  );
}
