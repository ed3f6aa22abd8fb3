import { useEffect, useMemo } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { useShellBrand_organisation$key } from '../../__generated__/useShellBrand_organisation.graphql';
import type { Workspace } from '../../app/workspace';
import { PRODUCT, rememberBrand, type Brand } from '../../ui/Branded';
import { readTheme } from './theme';

const fragment = graphql`
  fragment useShellBrand_organisation on Organisation {
    name
    theme {
      ...theme_theme
    }
  }
`;

/** A customer sees their own organisation's brand, and staff that of the company they are in. */
export function useShellBrand({ viewer, company }: Workspace): Brand {
  const { isAdmin, isImpersonating } = viewer;
  const organisation = useFragment<useShellBrand_organisation$key>(
    fragment,
    (isAdmin ? company : viewer.company)?.organisation,
  );
  const brand = useMemo((): Brand => {
    const theme = organisation && readTheme(organisation.theme);
    const isSet =
      theme &&
      [theme.primary, theme.secondary, theme.logoDark, theme.logoLight, theme.badge].some(Boolean);
    return isSet ? { ...theme, name: organisation.name } : PRODUCT;
  }, [organisation]);
  useEffect(
    () => rememberBrand(isAdmin || isImpersonating ? PRODUCT : brand),
    [brand, isAdmin, isImpersonating],
  );
  return brand;
}
