import { graphql, readInlineData } from 'react-relay';
import type { theme_theme$key } from '../../__generated__/theme_theme.graphql';
import type { BrandTheme } from '../../ui/Branded';

const fragment = graphql`
  fragment theme_theme on Theme @inline {
    primary {
      light {
        solid
        contrast
        text
      }
      dark {
        solid
        contrast
        text
      }
    }
    secondary {
      light {
        solid
        contrast
        text
      }
      dark {
        solid
        contrast
        text
      }
    }
    logoDark
    logoLight
    badge
  }
`;

export function readTheme(theme: theme_theme$key): BrandTheme {
  return readInlineData(fragment, theme);
}
