/**
 * @generated SignedSource<<cf43254a5c2cf39c3a5c059db9b84203>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type AvatarPanelRemoveMutation$variables = Record<PropertyKey, never>;
export type AvatarPanelRemoveMutation$data = {
  readonly viewerAvatarRemove: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
    readonly viewer: {
      readonly " $fragmentSpreads": FragmentRefs<"AvatarPanel_viewer">;
    } | null | undefined;
  };
};
export type AvatarPanelRemoveMutation = {
  response: AvatarPanelRemoveMutation$data;
  variables: AvatarPanelRemoveMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "concreteType": "UserError",
  "kind": "LinkedField",
  "name": "userErrors",
  "plural": true,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "message",
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "AvatarPanelRemoveMutation",
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "ViewerUpdatePayload",
        "kind": "LinkedField",
        "name": "viewerAvatarRemove",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Viewer",
            "kind": "LinkedField",
            "name": "viewer",
            "plural": false,
            "selections": [
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "AvatarPanel_viewer"
              }
            ],
            "storageKey": null
          },
          (v0/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "AvatarPanelRemoveMutation",
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "ViewerUpdatePayload",
        "kind": "LinkedField",
        "name": "viewerAvatarRemove",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Viewer",
            "kind": "LinkedField",
            "name": "viewer",
            "plural": false,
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
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v0/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "b7c6eaa3d1f5ab7ce9a8a2859f5f9cad",
    "id": null,
    "metadata": {},
    "name": "AvatarPanelRemoveMutation",
    "operationKind": "mutation",
    "text": "mutation AvatarPanelRemoveMutation {\n  viewerAvatarRemove {\n    viewer {\n      ...AvatarPanel_viewer\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n\nfragment AvatarPanel_viewer on Viewer {\n  name\n  avatarUrl\n  usesGravatar\n  isGravatarOffered\n}\n"
  }
};
})();

(node as any).hash = "a16fa267d89d2561a179af3046a458e4";

export default node;
