import { Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Modal } from '../../../ui/dialogs';
import { RatingMatrix } from './RatingMatrix';
import { nameOfAll, type EditedAsset } from './use-edits';

interface RatingDialogProps {
  assets: readonly (EditedAsset & { readonly ratingIndex: number | null | undefined })[];
  onRate: (index: number | null) => void;
  onClose: () => void;
}

export function RatingDialog({ assets, onRate, onClose }: RatingDialogProps): ReactNode {
  const indexes = [...new Set(assets.map(({ ratingIndex }) => ratingIndex))];
  const choose = (index: number | null): void => {
    onRate(index);
    onClose();
  };
  const footer = indexes.some(Boolean) && (
    <Button size="sm" variant="outline" onClick={() => choose(null)}>
      Clear rating
    </Button>
  );
  return (
    <Modal size="sm" title="Risk rating" onClose={onClose} footer={footer}>
      <Text color="fg.muted" mb="4" overflowWrap="anywhere">
        How likely is an attack on {nameOfAll(assets)}, and how much would it hurt?
      </Text>
      <RatingMatrix chosen={indexes.length === 1 ? indexes[0] : null} onChoose={choose} />
    </Modal>
  );
}
