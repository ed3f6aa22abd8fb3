/**
 * @generated SignedSource<<db345f0ccb9b71effe1e10486a378b26>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type BrandImages_company$data = {
  readonly brandImages: {
    readonly nodes: ReadonlyArray<{
      readonly id: string;
      readonly label: string;
      readonly matchCount: number;
      readonly media: {
        readonly thumbnailUrl: string | null | undefined;
      } | null | undefined;
    }>;
  } | null | undefined;
  readonly uuid: string;
  readonly " $fragmentType": "BrandImages_company";
};
export type BrandImages_company$key = {
  readonly " $data"?: BrandImages_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"BrandImages_company">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "BrandImages_company",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "uuid",
      "storageKey": null
    },
    {
      "alias": null,
      "args": [
        {
          "kind": "Literal",
          "name": "first",
          "value": 50
        }
      ],
      "concreteType": "BrandImageConnection",
      "kind": "LinkedField",
      "name": "brandImages",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "BrandImage",
          "kind": "LinkedField",
          "name": "nodes",
          "plural": true,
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
              "name": "label",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "matchCount",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "concreteType": "Media",
              "kind": "LinkedField",
              "name": "media",
              "plural": false,
              "selections": [
                {
                  "alias": null,
                  "args": null,
                  "kind": "ScalarField",
                  "name": "thumbnailUrl",
                  "storageKey": null
                }
              ],
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": "brandImages(first:50)"
    }
  ],
  "type": "Company",
  "abstractKey": null
};

(node as any).hash = "f9e78c3bc1770045b757947c2bacee46";

export default node;
