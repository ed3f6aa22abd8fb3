import { graphql, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { useEditsRatingMutation } from '../../../__generated__/useEditsRatingMutation.graphql';
import type { useEditsTagsMutation } from '../../../__generated__/useEditsTagsMutation.graphql';
import { countOf } from '../../../ui/format';
import { onEach } from '../../../ui/optimistic';
import { announce, type Callbacks, type MutationResponse } from '../../../ui/outcome';
import { ratingAt } from './rating';

const ratingMutation = graphql`
  mutation useEditsRatingMutation($input: AssetRatingChangeInput!) {
    assetRatingChange(input: $input) {
      assets {
        ratingIndex
        rating
        ratingBand
      }
      userErrors {
        message
      }
    }
  }
`;

const tagsMutation = graphql`
  mutation useEditsTagsMutation($input: AssetTagsChangeInput!) {
    assetTagsChange(input: $input) {
      assets {
        tags {
          id
          name
        }
      }
      userErrors {
        message
      }
    }
  }
`;

export interface EditedAsset {
  readonly id: string;
  readonly label: string;
}

/** `www.example.com`, or `3 assets`. */
export function nameOfAll(assets: readonly EditedAsset[]): string {
  return assets.length === 1 && assets[0] ? assets[0].label : countOf(assets.length, 'asset');
}

export interface Edits {
  rate: (assets: readonly EditedAsset[], index: number | null) => void;
  setTag: (assets: readonly EditedAsset[], tagId: string, isOn: boolean) => void;
}

/** Changes that show at once on the given assets, and are taken back if the server refuses. */
export function useEdits(): Edits {
  const { revalidate } = useRevalidator();
  const [commitRating] = useMutation<useEditsRatingMutation>(ratingMutation);
  const [commitTags] = useMutation<useEditsTagsMutation>(tagsMutation);
  const outcome = (count: number): Callbacks<MutationResponse> =>
    announce({
      success: `${countOf(count, 'record')} updated`,
      failure: 'Failed to update records',
      onSuccess: () => void revalidate(),
    });
  return {
    rate(assets, ratingIndex) {
      const ids = assets.map(({ id }) => id);
      const { rating, band } = ratingAt(ratingIndex);
      commitRating({
        variables: { input: { ids, ratingIndex } },
        optimisticUpdater: onEach(ids, (asset) => {
          asset.setValue(ratingIndex, 'ratingIndex');
          asset.setValue(rating, 'rating');
          asset.setValue(band, 'ratingBand');
        }),
        ...outcome(ids.length),
      });
    },
    setTag(assets, tagId, isOn) {
      const ids = assets.map(({ id }) => id);
      commitTags({
        variables: { input: isOn ? { ids, addTagIds: [tagId] } : { ids, removeTagIds: [tagId] } },
        optimisticUpdater: onEach(ids, (asset, store) => {
          const others = asset.getLinkedRecords('tags')?.filter((tag) => tag.getDataID() !== tagId);
          const added = isOn && store.get(tagId);
          asset.setLinkedRecords([...(others ?? []), ...(added ? [added] : [])], 'tags');
        }),
        ...outcome(ids.length),
      });
    },
  };
}
