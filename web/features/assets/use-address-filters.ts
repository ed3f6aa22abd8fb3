import { useSearchParams } from 'react-router';
import { chosenIn, useFilters, type Filters } from '../../ui/table/filters';
import { useAddressChange } from '../../ui/table/use-address';

const VIEW_PARAMS = ['sort_by', 'order_by', 'page'];

export interface AddressFilters {
  address: URLSearchParams;
  /** The few filters that this browser keeps. */
  kept: Filters;
  /** The props of a `FilterMenu` whose choice is one parameter of the address. */
  menu: (
    param: string,
    known: readonly string[],
  ) => { chosen: string[]; onChange: (chosen: string[]) => void };
  /** The same, for one of the kept filters. */
  keptMenu: AddressFilters['menu'];
  isNarrowed: boolean;
  reset: () => void;
  /** The address of this very view, kept filters included. */
  link: () => string;
}

export function useAddressFilters(name: string): AddressFilters {
  const [address] = useSearchParams();
  const changeAddress = useAddressChange();
  const kept = useFilters(name);
  const narrowing = [...address.keys()].filter((param) => !VIEW_PARAMS.includes(param));
  return {
    address,
    kept,
    menu: (param, known) => ({
      chosen: chosenIn(address.get(param), known),
      onChange: (chosen) => changeAddress({ [param]: chosen.join().toLowerCase() || null }),
    }),
    keptMenu: (filter, known) => ({
      chosen: chosenIn(kept.values.get(filter), known),
      onChange: (chosen) => kept.set(filter, chosen.join().toLowerCase()),
    }),
    isNarrowed: narrowing.length + kept.values.size > 0,
    reset: () => kept.reset(...narrowing),
    link: () =>
      `${location.origin}${location.pathname}?${new URLSearchParams([...address, ...kept.values]).toString()}`,
  };
}
