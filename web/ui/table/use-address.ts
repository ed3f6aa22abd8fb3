import { useCallback } from 'react';
import { useNavigate } from 'react-router';

type Changes = Record<string, string | null>;

/** Changes the address's query, which loads the screen again, at its first page unless told. */
export function useAddressChange(): (changes?: Changes) => void {
  const navigate = useNavigate();
  return useCallback(
    (changes: Changes = {}) => {
      const params = new URLSearchParams(location.search);
      const all: Changes = { page: null, ...changes };
      for (const [name, value] of Object.entries(all)) {
        if (value === null) params.delete(name);
        else params.set(name, value);
      }
      void navigate(`${location.pathname}?${params.toString()}`.replace(/\?$/, ''), {
        replace: !changes.page,
      });
    },
    [navigate],
  );
}
