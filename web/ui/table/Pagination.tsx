import { Flex, HStack, NativeSelect, Text } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { formatNumber } from '../format';
import { IconAction } from '../IconAction';
import { useStored, writeStored } from '../stored';
import { useAddressChange } from './use-address';
import { PAGE_SIZES, pageSizeKey, readPageSize } from './view';

export interface Paged {
  readonly totalCount: number;
  readonly pageInfo: { readonly currentPage: number; readonly lastPage: number };
}

export function Pagination({
  totalCount,
  pageInfo: { currentPage, lastPage },
  maxSize = Infinity,
}: Paged & { maxSize?: number }): ReactNode {
  const { pathname } = useLocation();
  const changeAddress = useAddressChange();
  useStored(pageSizeKey(pathname));
  const size = Math.min(readPageSize(pathname), maxSize);
  const resize = (newSize: string): void => {
    writeStored(pageSizeKey(pathname), newSize);
    changeAddress();
  };
  const step = (label: string, page: number, icon: ReactNode): ReactNode => (
    <IconAction
      label={label}
      size="xs"
      disabled={page < 1 || page > lastPage || page === currentPage}
      onClick={() => changeAddress({ page: String(page) })}
    >
      {icon}
    </IconAction>
  );
  const first = Math.min(totalCount, (currentPage - 1) * size + 1);
  const last = Math.min(totalCount, currentPage * size);
  return (
    <Flex
      as="nav"
      aria-label="Pages"
      px="4"
      py="2"
      align="center"
      gap="6"
      color="fg.muted"
      fontSize="xs"
    >
      <Text me="auto">
        {formatNumber(first)}–{formatNumber(last)} of {formatNumber(totalCount)}
      </Text>
      <HStack as="label">
        Rows per page
        <NativeSelect.Root size="xs" w="20">
          <NativeSelect.Field value={size} onChange={(event) => resize(event.target.value)}>
            {PAGE_SIZES.filter((option) => option <= maxSize).map((option) => (
              <option key={option}>{option}</option>
            ))}
          </NativeSelect.Field>
          <NativeSelect.Indicator />
        </NativeSelect.Root>
      </HStack>
      <HStack gap="0.5">
        {step('First page', 1, <ChevronsLeft />)}
        {step('Previous page', currentPage - 1, <ChevronLeft />)}
        <Text px="2">
          Page {formatNumber(currentPage)} of {formatNumber(lastPage)}
        </Text>
        {step('Next page', currentPage + 1, <ChevronRight />)}
        {step('Last page', lastPage, <ChevronsRight />)}
      </HStack>
    </Flex>
  );
}
