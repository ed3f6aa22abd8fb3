import { Button, Center, HStack, Skeleton, Spinner, Stack, Text } from '@chakra-ui/react';
import { Inbox, TriangleAlert } from 'lucide-react';
import { Component, Suspense, type ReactNode } from 'react';

interface EmptyProps {
  title: string;
  hint?: string;
  icon?: ReactNode;
  /** What to do next. */
  children?: ReactNode;
}

export function Empty({ title, hint, icon = <Inbox />, children }: EmptyProps): ReactNode {
  return (
    <Stack data-empty align="center" textAlign="center" gap="1.5" px="6" py="10">
      <Center boxSize="11" rounded="full" bg="bg.muted" color="fg.muted" mb="1.5">
        {icon}
      </Center>
      <Text fontWeight="semibold">{title}</Text>
      {hint && (
        <Text color="fg.muted" maxW="md">
          {hint}
        </Text>
      )}
      {children && <HStack mt="2.5">{children}</HStack>}
    </Stack>
  );
}

export function Failed({
  title = 'Oops, something went wrong!',
  hint,
  onRetry,
}: {
  title?: string;
  hint?: string;
  onRetry: () => void;
}): ReactNode {
  return (
    <div role="alert">
      <Empty title={title} hint={hint} icon={<TriangleAlert />}>
        <Button size="sm" variant="outline" onClick={onRetry}>
          Reload
        </Button>
      </Empty>
    </div>
  );
}

export function RowsSkeleton({ rows = 4 }: { rows?: number }): ReactNode {
  return (
    <Stack gap="3" role="status" aria-label="Loading">
      {Array.from({ length: rows }, (_, row) => (
        <Skeleton key={row} h="9" />
      ))}
    </Stack>
  );
}

export function ScreenSkeleton(): ReactNode {
  return (
    <Stack gap="5">
      <Skeleton h="8" w="56" />
      <RowsSkeleton rows={9} />
    </Stack>
  );
}

export function PageSpinner(): ReactNode {
  return (
    <Center h="100vh" role="status" aria-label="Loading">
      <Spinner size="lg" color="brand.solid" />
    </Center>
  );
}

/** Around a part that loads its own data, such as a drawer: its failure stays its own. */
export class Loading extends Component<
  { fallback?: ReactNode; children: ReactNode },
  { error?: Error }
> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    // Relay remembers a failed query until the page is loaded afresh.
    if (error)
      return (
        <Failed
          title="Failed to load content."
          hint={error.message}
          onRetry={() => location.reload()}
        />
      );
    return (
      <Suspense fallback={this.props.fallback ?? <RowsSkeleton />}>{this.props.children}</Suspense>
    );
  }
}
