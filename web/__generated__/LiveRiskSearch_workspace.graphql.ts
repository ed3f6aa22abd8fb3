/**
 * @generated SignedSource<<cd04ee9bdd4039291cbc7939b5b9c114>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type LiveRiskSearch_workspace$data = {
  readonly recentLiveSearches: ReadonlyArray<{
    readonly domain: string;
    readonly uuid: string;
  }> | null | undefined;
  readonly " $fragmentType": "LiveRiskSearch_workspace";
};
export type LiveRiskSearch_workspace$key = {
  readonly " $data"?: LiveRiskSearch_workspace$data;
  readonly " $fragmentSpreads": FragmentRefs<"LiveRiskSearch_workspace">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "LiveRiskSearch_workspace",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "LiveSearch",
      "kind": "LinkedField",
      "name": "recentLiveSearches",
      "plural": true,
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
          "args": null,
          "kind": "ScalarField",
          "name": "domain",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Workspace",
  "abstractKey": null
};

(node as any).hash = "48a42e8b6cf827fd1fe95289cb37a5cd";

export default node;
