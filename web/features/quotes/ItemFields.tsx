import { Box, Grid, HStack, Menu, Stack, Text } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray, useFormContext } from 'react-hook-form';
import { TextField } from '../../ui/fields';
import { IconAction } from '../../ui/IconAction';
import { DropMenu, MenuButton } from '../../ui/menus';
import { checkWholeNumber } from '../licences/wording';
import type { DraftValues } from './draft';
import { checkDecimal, formatMoney } from './labels';

interface ItemFieldsProps {
  priceList: readonly {
    slug: string;
    name: string;
    price: string;
    isMonthly: boolean;
    isOnSale: boolean;
  }[];
  amounts: readonly { slug: string; amount: string }[] | undefined;
  currency: string;
}

export function ItemFields({ priceList, amounts, currency }: ItemFieldsProps): ReactNode {
  const { control } = useFormContext<DraftValues>();
  const { fields, append, remove } = useFieldArray({ control, name: 'items' });
  const unused = priceList.filter(
    ({ slug, isOnSale }) => isOnSale && !fields.some((field) => field.slug === slug),
  );
  const priceOf = ({ price, isMonthly }: ItemFieldsProps['priceList'][number]): string =>
    `${formatMoney(price, 'USD')} ${isMonthly ? 'a month' : 'once'}`;
  return (
    <Stack gap="3" align="stretch">
      {fields.map(({ id, slug }, index) => {
        const item = priceList.find((listed) => listed.slug === slug);
        const name = item?.name ?? slug;
        const amount = amounts?.find((line) => line.slug === slug)?.amount;
        return (
          <Grid
            key={id}
            role="group"
            aria-label={name}
            templateColumns="minmax(0, 1fr) 5.5rem 8rem 6.5rem auto"
            gap="3"
            alignItems="end"
            pb="3"
            borderBottomWidth="1px"
          >
            <Box pb="0.5">
              <Text fontWeight="medium" overflowWrap="anywhere">
                {name}
              </Text>
              <Text color="fg.muted" fontSize="xs">
                {item && priceOf(item)}
              </Text>
            </Box>
            <TextField
              name={`items.${index}.quantity`}
              label="Quantity"
              required
              validate={checkWholeNumber}
              input={{ inputMode: 'numeric' }}
            />
            <TextField
              name={`items.${index}.unitPrice`}
              label={`Price in ${currency}`}
              validate={checkDecimal(2)}
              input={{ inputMode: 'decimal', placeholder: 'List price' }}
            />
            <Text pb="2" textAlign="end" fontVariantNumeric="tabular-nums">
              {amount && formatMoney(amount, currency)}
            </Text>
            <IconAction label={`Remove ${name}`} onClick={() => remove(index)}>
              <Trash2 />
            </IconAction>
          </Grid>
        );
      })}
      {unused.length > 0 && (
        <HStack>
          <DropMenu trigger={<MenuButton>Add item</MenuButton>}>
            {unused.map((item) => (
              <Menu.Item
                key={item.slug}
                value={item.slug}
                justifyContent="space-between"
                gap="8"
                onSelect={() =>
                  append({ slug: item.slug, quantity: '1', unitPrice: '' }, { shouldFocus: false })
                }
              >
                {item.name}{' '}
                <Text as="span" color="fg.muted">
                  {priceOf(item)}
                </Text>
              </Menu.Item>
            ))}
          </DropMenu>
        </HStack>
      )}
    </Stack>
  );
}
