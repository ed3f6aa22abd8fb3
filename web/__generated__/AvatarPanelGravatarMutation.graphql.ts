/**
 * @generated SignedSource<<adc6a52f213eb4d30857b7685216a294>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ViewerGravatarChangeInput = {
  isEnabled: boolean;
};
export type AvatarPanelGravatarMutation$variables = {
  input: ViewerGravatarChangeInput;
};
export type AvatarPanelGravatarMutation$data = {
  readonly viewerGravatarChange: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
    readonly viewer: {
      readonly " $fragmentSpreads": FragmentRefs<"AvatarPanel_viewer">;
    } | null | undefined;
  };
};
export type AvatarPanelGravatarMutation = {
  response: AvatarPanelGravatarMutation$data;
  variables: AvatarPanelGravatarMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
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
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "AvatarPanelGravatarMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "ViewerUpdatePayload",
        "kind": "LinkedField",
        "name": "viewerGravatarChange",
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
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "AvatarPanelGravatarMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "ViewerUpdatePayload",
        "kind": "LinkedField",
        "name": "viewerGravatarChange",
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
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "d331a625b40356446f9c84a6df6e4208",
    "id": null,
    "metadata": {},
    "name": "AvatarPanelGravatarMutation",
    "operationKind": "mutation",
    "text": "mutation AvatarPanelGravatarMutation(\n  $input: ViewerGravatarChangeInput!\n) {\n  viewerGravatarChange(input: $input) {\n    viewer {\n      ...AvatarPanel_viewer\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n\nfragment AvatarPanel_viewer on Viewer {\n  name\n  avatarUrl\n  usesGravatar\n  isGravatarOffered\n}\n"
  }
};
})();

(node as any).hash = "c579694bbed8d092e5e990b9b5c83eba";

export default node;
