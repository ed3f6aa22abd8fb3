/**
 * @generated SignedSource<<b28dcad31e642014336c52d5d6ac56c2>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type DeleteMediaButton_media$data = {
  readonly fileName: string;
  readonly id: string;
  readonly uploader: {
    readonly uuid: string;
  } | null | undefined;
  readonly " $fragmentType": "DeleteMediaButton_media";
};
export type DeleteMediaButton_media$key = {
  readonly " $data"?: DeleteMediaButton_media$data;
  readonly " $fragmentSpreads": FragmentRefs<"DeleteMediaButton_media">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "DeleteMediaButton_media",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "fileName",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "User",
      "kind": "LinkedField",
      "name": "uploader",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "uuid",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Media",
  "abstractKey": null
};

(node as any).hash = "bdd2dbfed3254e8c4415560d230a8642";

export default node;
