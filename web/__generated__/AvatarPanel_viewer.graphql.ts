/**
 * @generated SignedSource<<a36a2a18b9fdcb0abbe3245f99ca8d65>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type AvatarPanel_viewer$data = {
  readonly avatarUrl: string | null | undefined;
  readonly isGravatarOffered: boolean | null | undefined;
  readonly name: string;
  readonly usesGravatar: boolean;
  readonly " $fragmentType": "AvatarPanel_viewer";
};
export type AvatarPanel_viewer$key = {
  readonly " $data"?: AvatarPanel_viewer$data;
  readonly " $fragmentSpreads": FragmentRefs<"AvatarPanel_viewer">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "AvatarPanel_viewer",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "name",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "avatarUrl",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "usesGravatar",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isGravatarOffered",
      "storageKey": null
    }
  ],
  "type": "Viewer",
  "abstractKey": null
};

(node as any).hash = "8664e58ab64a1b53f92b2dab0dec0e03";

export default node;
