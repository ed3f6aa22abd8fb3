/**
 * @generated SignedSource<<77d837a0ae9c793af86151c7e34efc2a>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type Picture_media$data = {
  readonly thumbnailUrl: string | null | undefined;
  readonly url: string;
  readonly " $fragmentSpreads": FragmentRefs<"FileLink_media">;
  readonly " $fragmentType": "Picture_media";
};
export type Picture_media$key = {
  readonly " $data"?: Picture_media$data;
  readonly " $fragmentSpreads": FragmentRefs<"Picture_media">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Picture_media",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "url",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "thumbnailUrl",
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "FileLink_media"
    }
  ],
  "type": "Media",
  "abstractKey": null
};

(node as any).hash = "63e1b2847f1b5bdd127f4ce53d689fb4";

export default node;
