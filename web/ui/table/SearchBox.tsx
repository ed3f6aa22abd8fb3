import { Input, InputGroup } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useKeys } from '../keys';
import { useAddressChange } from './use-address';

const DEBOUNCE_MS = 500;

/** Puts what is typed into the address, once typing pauses and there is enough of it. */
export function SearchBox({
  placeholder,
  minimum = 3,
}: {
  placeholder: string;
  minimum?: number;
}): ReactNode {
  const applied = useSearchParams()[0].get('search') ?? '';
  const changeAddress = useAddressChange();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(applied);
  const timer = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  useEffect(() => {
    // Follows the address (Back, Reset), but never overwrites what is being typed.
    if (document.activeElement !== input.current) setText(applied);
  }, [applied]);

  useKeys({ '/': () => input.current?.focus() });

  const type = (typed: string): void => {
    setText(typed);
    clearTimeout(timer.current);
    const search = typed.trim().length >= minimum ? typed.trim() : null;
    timer.current = window.setTimeout(() => changeAddress({ search }), DEBOUNCE_MS);
  };
  return (
    <InputGroup startElement={<Search size={15} />} w="64">
      <Input
        ref={input}
        type="search"
        size="sm"
        bg="bg.panel"
        aria-label="Search"
        title={`Type at least ${minimum} characters`}
        placeholder={placeholder}
        maxLength={255}
        value={text}
        onChange={(event) => type(event.target.value)}
      />
    </InputGroup>
  );
}
