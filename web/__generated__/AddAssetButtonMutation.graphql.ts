/**
 * @generated SignedSource<<28d883f8cdcfcb1d2f031654018fffd9>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type DeclarableAssetType = "GIT_REPOSITORY" | "SOCIAL_MEDIA_ACCOUNT" | "STORAGE_BUCKET" | "WEB_APPLICATION";
export type AssetCreateInput = {
  companyId?: string | null | undefined;
  type: DeclarableAssetType;
  value: string;
};
export type AddAssetButtonMutation$variables = {
  input: AssetCreateInput;
};
export type AddAssetButtonMutation$data = {
  readonly assetCreate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type AddAssetButtonMutation = {
  response: AddAssetButtonMutation$data;
  variables: AddAssetButtonMutation$variables;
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
    "concreteType": "AssetPayload",
    "kind": "LinkedField",
    "name": "assetCreate",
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
            "name": "field",
            "storageKey": null
          },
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
    "name": "AddAssetButtonMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "AddAssetButtonMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "1771707850e505b468a4f25f472c684d",
    "id": null,
    "metadata": {},
    "name": "AddAssetButtonMutation",
    "operationKind": "mutation",
    "text": "mutation AddAssetButtonMutation(\n  $input: AssetCreateInput!\n) {\n  assetCreate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "eeff6a457cf1461da006582cc6d3fd26";

export default node;
