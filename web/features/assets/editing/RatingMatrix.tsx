import { Button, Grid, Stack, Text } from '@chakra-ui/react';
import { Fragment, type ReactNode } from 'react';
import { titleCase } from '../../../ui/format';
import { LEVELS, ratingAt } from './rating';

interface RatingMatrixProps {
  chosen: number | null | undefined;
  /** Left out for someone who may only look. */
  onChoose?: (index: number) => void;
}

/** Likelihood, from the top down, against impact. */
export function RatingMatrix({ chosen, onChoose }: RatingMatrixProps): ReactNode {
  const cell = (likelihood: string, impact: string, index: number): ReactNode => {
    const { rating, band } = ratingAt(index);
    return (
      <Button
        key={index}
        size="sm"
        minW="0"
        px="0"
        variant="surface"
        colorPalette={band.toLowerCase()}
        aria-label={`${rating}, ${titleCase(band)}: ${likelihood} likelihood, ${impact} impact`}
        aria-pressed={index === chosen}
        disabled={!onChoose}
        _disabled={{ opacity: 1, cursor: 'default' }}
        _pressed={{ shadow: 'inset 0 0 0 2px {colors.fg}', fontWeight: 'bold' }}
        onClick={() => onChoose?.(index)}
      >
        {rating}
      </Button>
    );
  };
  return (
    <Stack gap="1" fontSize="2xs" color="fg.muted" role="group" aria-label="Rating matrix">
      <Text fontWeight="semibold">Likelihood</Text>
      <Grid templateColumns="auto repeat(4, minmax(0, 1fr))" gap="1" alignItems="center">
        {LEVELS.toReversed().map((likelihood, row) => (
          <Fragment key={likelihood}>
            <Text pe="1">{likelihood}</Text>
            {LEVELS.map((impact, column) => cell(likelihood, impact, row * 4 + column + 1))}
          </Fragment>
        ))}
        <Text fontWeight="semibold">Impact</Text>
        {LEVELS.map((impact) => (
          <Text key={impact} textAlign="center" whiteSpace="nowrap">
            {impact}
          </Text>
        ))}
      </Grid>
    </Stack>
  );
}
