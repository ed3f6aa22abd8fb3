import { chakra, Flex, Stack, Table, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useSearchParams } from 'react-router';
import type { ImpactMatrix_portfolio$key } from '../../__generated__/ImpactMatrix_portfolio.graphql';
import { countOf, formatNumber } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { useAddressChange } from '../../ui/table/use-address';
import { GRADES, impactLabel, IMPACTS } from './labels';

/** How much a cell should worry its reader: by impact from High down, and by grade from A. */
const CONCERN = [
  ['low', 'high', 'critical', 'critical'],
  ['low', 'medium', 'high', 'critical'],
  ['low', 'low', 'medium', 'high'],
];

interface ImpactMatrixProps {
  portfolio: ImpactMatrix_portfolio$key;
  nouns: [one: string, several: string];
}

/** Business impact against grade. A cell filters the list below it. */
export function ImpactMatrix({ portfolio, nouns }: ImpactMatrixProps): ReactNode {
  const { cells } = useFragment(
    graphql`
      fragment ImpactMatrix_portfolio on SupplierPortfolio {
        cells {
          grade
          businessImpact
          count
        }
      }
    `,
    portfolio,
  );
  const [address] = useSearchParams();
  const changeAddress = useAddressChange();
  const sum = (test: (cell: (typeof cells)[number]) => boolean): number =>
    cells.filter(test).reduce((total, { count }) => total + count, 0);
  const figures = [
    [
      sum(
        ({ grade, businessImpact }) =>
          businessImpact === 'HIGH' && (grade === 'C' || grade === 'D'),
      ),
      'of high impact, graded C or D',
    ],
    [sum(({ businessImpact }) => !businessImpact), 'with no business impact set'],
    [sum(() => true), `${nouns[1]} in all`],
  ] as const;
  return (
    <Panel title="Impact against grade">
      <Flex gap="8" align="center">
        <Stack gap="3" w="48" flexShrink="0">
          {figures.map(([count, label]) => (
            <div key={label}>
              <Text fontSize="2xl" fontWeight="semibold" lineHeight="short">
                {formatNumber(count)}
              </Text>
              <Text color="fg.muted" fontSize="xs">
                {label}
              </Text>
            </div>
          ))}
        </Stack>
        <Table.Root
          unstyled
          aria-label="Impact against grade"
          flex="1"
          tableLayout="fixed"
          borderCollapse="separate"
          borderSpacing="1"
          w="full"
        >
          <thead>
            <tr>
              <chakra.th
                w="24"
                scope="col"
                textAlign="start"
                color="fg.muted"
                fontWeight="normal"
                fontSize="xs"
              >
                Impact
              </chakra.th>
              {[...GRADES, null].map((grade) => (
                <chakra.th
                  key={grade}
                  scope="col"
                  color="fg.muted"
                  fontWeight="normal"
                  fontSize="xs"
                  textAlign="center"
                >
                  {grade ? `Grade ${grade}` : 'Not rated'}
                </chakra.th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...IMPACTS, null].map((impact, row) => (
              <tr key={impact}>
                <chakra.th scope="row" textAlign="start" fontWeight="normal">
                  {impactLabel(impact)}
                </chakra.th>
                {[...GRADES, null].map((grade, column) => {
                  const count = sum(
                    (cell) =>
                      (cell.grade ?? null) === grade && (cell.businessImpact ?? null) === impact,
                  );
                  const filter = {
                    grade: grade?.toLowerCase() ?? 'none',
                    impact: impact?.toLowerCase() ?? 'none',
                  };
                  const isChosen =
                    address.get('grade') === filter.grade &&
                    address.get('impact') === filter.impact;
                  const palette = CONCERN[row]?.[column];
                  return (
                    <td key={grade}>
                      <chakra.button
                        w="full"
                        h="9"
                        rounded="md"
                        fontWeight="semibold"
                        focusVisibleRing="outside"
                        borderWidth="1px"
                        borderColor={
                          isChosen
                            ? 'fg'
                            : count > 0 && palette
                              ? `${palette}.muted`
                              : 'transparent'
                        }
                        bg={
                          count === 0
                            ? 'bg.subtle'
                            : palette
                              ? `${palette}.subtle`
                              : 'bg.emphasized'
                        }
                        color={palette ? `${palette}.fg` : 'fg'}
                        cursor={count > 0 ? 'pointer' : undefined}
                        disabled={count === 0 && !isChosen}
                        aria-pressed={isChosen}
                        aria-label={`${countOf(count, ...nouns)}: impact ${impactLabel(impact)}, ${grade ? `grade ${grade}` : 'not rated'}`}
                        onClick={() =>
                          changeAddress(isChosen ? { grade: null, impact: null } : filter)
                        }
                      >
                        {count > 0 && formatNumber(count)}
                      </chakra.button>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </Table.Root>
      </Flex>
    </Panel>
  );
}
