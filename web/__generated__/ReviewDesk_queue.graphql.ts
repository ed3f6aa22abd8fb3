/**
 * @generated SignedSource<<546b85694165d7f797ee1bc5334ca399>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type ReviewItemKind = "ASSET" | "RISK" | "SUPPLIER_FINDING";
import type { FragmentRefs } from "relay-runtime";
export type ReviewDesk_queue$data = {
  readonly nodes: ReadonlyArray<{
    readonly id: string;
    readonly kind: ReviewItemKind;
    readonly name: string;
    readonly ownerName: string;
    readonly subject: string;
    readonly " $fragmentSpreads": FragmentRefs<"ReviewDetail_item">;
  }>;
  readonly pageInfo: {
    readonly currentPage: number;
    readonly lastPage: number;
  };
  readonly totalCount: number;
  readonly " $fragmentType": "ReviewDesk_queue";
};
export type ReviewDesk_queue$key = {
  readonly " $data"?: ReviewDesk_queue$data;
  readonly " $fragmentSpreads": FragmentRefs<"ReviewDesk_queue">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ReviewDesk_queue",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "totalCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "PageInfo",
      "kind": "LinkedField",
      "name": "pageInfo",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "currentPage",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "lastPage",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "ReviewItem",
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
          "name": "kind",
          "storageKey": null
        },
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
          "name": "subject",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "ownerName",
          "storageKey": null
        },
        {
          "args": null,
          "kind": "FragmentSpread",
          "name": "ReviewDetail_item"
        }
      ],
      "storageKey": null
    }
  ],
  "type": "ReviewItemConnection",
  "abstractKey": null
};

(node as any).hash = "9d1cce298f3f715540890de5f468c53d";

export default node;
