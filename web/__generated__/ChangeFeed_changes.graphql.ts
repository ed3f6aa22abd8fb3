/**
 * @generated SignedSource<<580b4fdd60050d73686fa129f0c58880>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type AssetChangeKind = "ADDED" | "CHANGED" | "REMOVED";
export type AssetType = "DOMAIN" | "GIT_REPOSITORY" | "IP_ADDRESS" | "IP_RANGE" | "PORT" | "SOCIAL_MEDIA_ACCOUNT" | "SOFTWARE" | "STORAGE_BUCKET" | "SUB_DOMAIN" | "WEB_APPLICATION";
import type { FragmentRefs } from "relay-runtime";
export type ChangeFeed_changes$data = {
  readonly nodes: ReadonlyArray<{
    readonly after: string | null | undefined;
    readonly asset: {
      readonly label: string;
      readonly type: AssetType;
      readonly uuid: string;
      readonly value: string;
    } | null | undefined;
    readonly before: string | null | undefined;
    readonly createdAt: string;
    readonly description: string;
    readonly kind: AssetChangeKind;
    readonly uuid: string;
  }>;
  readonly " $fragmentType": "ChangeFeed_changes";
};
export type ChangeFeed_changes$key = {
  readonly " $data"?: ChangeFeed_changes$data;
  readonly " $fragmentSpreads": FragmentRefs<"ChangeFeed_changes">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ChangeFeed_changes",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "AssetChange",
      "kind": "LinkedField",
      "name": "nodes",
      "plural": true,
      "selections": [
        (v0/*:: as any*/),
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
          "name": "description",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "before",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "after",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "createdAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "Asset",
          "kind": "LinkedField",
          "name": "asset",
          "plural": false,
          "selections": [
            (v0/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "type",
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
              "name": "value",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "AssetChangeConnection",
  "abstractKey": null
};
})();

(node as any).hash = "b1b389c841265b92f869913fab6472c1";

export default node;
