/**
 * @generated SignedSource<<695917400028f8e8fa2882e5be4ce915>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type AssetsInput = {
  ids: ReadonlyArray<string>;
};
export type useDecisionsRejectMutation$variables = {
  input: AssetsInput;
};
export type useDecisionsRejectMutation$data = {
  readonly decided: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type useDecisionsRejectMutation = {
  response: useDecisionsRejectMutation$data;
  variables: useDecisionsRejectMutation$variables;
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
    "alias": "decided",
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "AssetsPayload",
    "kind": "LinkedField",
    "name": "assetReject",
    "plural": false,
    "selections": [
      {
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
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "useDecisionsRejectMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "useDecisionsRejectMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "96643292c7bd01d71f656a5e3abede26",
    "id": null,
    "metadata": {},
    "name": "useDecisionsRejectMutation",
    "operationKind": "mutation",
    "text": "mutation useDecisionsRejectMutation(\n  $input: AssetsInput!\n) {\n  decided: assetReject(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "86c6794f9a730baaeda3dd656853e7b8";

export default node;
