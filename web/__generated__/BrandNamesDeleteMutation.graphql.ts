/**
 * @generated SignedSource<<2f30750ee0d533c57a7da73159b6f563>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type BrandDeleteInput = {
  id: string;
};
export type BrandNamesDeleteMutation$variables = {
  input: BrandDeleteInput;
};
export type BrandNamesDeleteMutation$data = {
  readonly brandDelete: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type BrandNamesDeleteMutation = {
  response: BrandNamesDeleteMutation$data;
  variables: BrandNamesDeleteMutation$variables;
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
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "BrandDeletePayload",
    "kind": "LinkedField",
    "name": "brandDelete",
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
    "name": "BrandNamesDeleteMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "BrandNamesDeleteMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "a7544dfa7947e6ef732df04f7ec71327",
    "id": null,
    "metadata": {},
    "name": "BrandNamesDeleteMutation",
    "operationKind": "mutation",
    "text": "mutation BrandNamesDeleteMutation(\n  $input: BrandDeleteInput!\n) {\n  brandDelete(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "8027edbf1cef0346c06108973936eb5f";

export default node;
