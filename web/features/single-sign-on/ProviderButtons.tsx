import { Button, HStack, Separator, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Provider } from './providers';

interface ProviderButtonsProps {
  providers: readonly Provider[];
  waitingFor?: Provider;
  onChoose: (provider: Provider) => void;
}

export function ProviderButtons({
  providers,
  waitingFor,
  onChoose,
}: ProviderButtonsProps): ReactNode {
  return (
    <Stack gap="3">
      <HStack gap="3" color="fg.muted" fontSize="xs">
        <Separator flex="1" />
        Or continue with
        <Separator flex="1" />
      </HStack>
      <HStack>
        {waitingFor ? (
          <Button
            flex="1"
            variant="outline"
            loading
            loadingText={`Waiting for ${waitingFor.label}...`}
          />
        ) : (
          providers.map((provider) => (
            <Button
              key={provider.key}
              flex="1"
              minW="0"
              variant="outline"
              disabled={!provider.isEnabled}
              onClick={() => onChoose(provider)}
            >
              <Text truncate>{provider.label}</Text>
            </Button>
          ))
        )}
      </HStack>
    </Stack>
  );
}
